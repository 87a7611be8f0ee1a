// Finding and changing the elements of an HTML document that parse5 has read.

import { defaultTreeAdapter as tree, html, parse, serialize } from "parse5";

/** @import { DefaultTreeAdapterTypes as Tree } from "parse5" */

export class HtmlPage {
  #document;

  /** @param {string} text */
  constructor(text) {
    this.#document = parse(text);
  }

  /**
   * The elements that have this tag and these attributes.
   * @param {string} tag
   * @param {Record<string, string>} [attributes]
   */
  findAll(tag, attributes = {}) {
    const withTag = descendants(this.#document).filter((node) => node.tagName === tag);
    const elements = withTag.map((node) => new HtmlElement(node));
    const wanted = Object.entries(attributes);
    return elements.filter((element) => wanted.every(([name, value]) => element.get(name) === value));
  }

  /**
   * The one element that has this tag and these attributes. It is an error if there is none, or several.
   * @param {string} tag
   * @param {Record<string, string>} [attributes]
   */
  find(tag, attributes = {}) {
    const found = this.findAll(tag, attributes);
    if (found.length !== 1) {
      throw new Error(`expected one <${tag}> with ${JSON.stringify(attributes)}, and found ${found.length}`);
    }
    return found[0];
  }

  toString() {
    return serialize(this.#document);
  }
}

class HtmlElement {
  #node;

  /** @param {Tree.Element} node */
  constructor(node) {
    this.#node = node;
  }

  /**
   * An attribute's value, or "" if the element does not have it.
   * @param {string} name
   */
  get(name) {
    return this.#node.attrs.find((attribute) => attribute.name === name)?.value ?? "";
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  set(name, value) {
    const others = this.#node.attrs.filter((attribute) => attribute.name !== name);
    this.#node.attrs = [...others, { name, value }];
  }

  /**
   * Puts a new element, which holds only text, in this one's place.
   * @param {string} tag
   * @param {Record<string, string>} attributes
   * @param {string} text
   */
  replaceWith(tag, attributes, text) {
    const list = Object.entries(attributes).map(([name, value]) => ({ name, value }));
    const replacement = tree.createElement(tag, html.NS.HTML, list);
    tree.insertText(replacement, text);
    tree.insertBefore(/** @type {Tree.ParentNode} */ (this.#node.parentNode), replacement, this.#node);
    this.remove();
  }

  remove() {
    tree.detachNode(this.#node);
  }
}

/**
 * @param {Tree.ParentNode} parent
 * @returns {Tree.Element[]}
 */
function descendants(parent) {
  const children = parent.childNodes.filter(tree.isElementNode);
  return children.flatMap((child) => [child, ...descendants(child)]);
}
