//! The limits on memory by which Linux holds a process: those of `ulimit`, and those of its control groups.
//! Schedulers use both.

use std::path::Path;

use rustix::process::{Resource, getrlimit};

/// The addresses that a thread takes and mostly never uses: its stack, and glibc's heap for it.
const ADDRESSES_PER_THREAD: u64 = (2 + 64) << 20;

/// The least room under the limits of this process's control groups.
pub(super) fn room_in_groups() -> Option<u64> {
    group_room(Path::new("/sys/fs/cgroup"), &text_of("/proc/self/cgroup"))
}

/// The room under this process's own limits, for work on this many threads.
pub(super) fn room_in_process(threads: usize) -> Option<u64> {
    let limits = [Resource::As, Resource::Data].map(|resource| getrlimit(resource).current);
    process_room(limits, &text_of("/proc/self/status"), threads)
}

fn text_of(path: &str) -> String {
    std::fs::read_to_string(path).unwrap_or_default()
}

/// The number after `name`, on the line of `text` that begins with it.
fn number_after(text: &str, name: &str) -> Option<u64> {
    let rest = text.lines().find_map(|line| line.strip_prefix(name))?;
    rest.split_whitespace().next()?.parse().ok()
}

/// The room under `ulimit -v` and `ulimit -d`.
///
/// These count addresses, whether or not they are used. The threads take some, and a list that has just
/// doubled takes twice what it holds, so the work gets only a part of what is left.
fn process_room(limits: [Option<u64>; 2], status: &str, threads: usize) -> Option<u64> {
    let addresses_left = |limit: Option<u64>, taken_name| {
        let taken_kilobytes = number_after(status, taken_name).unwrap_or(0);
        Some(limit?.saturating_sub(1024 * taken_kilobytes))
    };
    let [on_addresses, on_data] = limits;
    let left = [
        addresses_left(on_addresses, "VmSize:"),
        addresses_left(on_data, "VmData:"),
    ];
    let left = left.into_iter().flatten().min()?;
    // Where addresses are short, not every thread gets a heap of its own.
    let for_threads = (threads as u64 * ADDRESSES_PER_THREAD).min(left / 3);
    Some((left - for_threads) / 4 * 3)
}

/// The least room under the limits of this process's control groups and of their ancestors.
///
/// `sysinfo` reads the root group alone, which is a container's but not a Slurm job's, and it counts
/// the page cache as used.
fn group_room(root: &Path, groups: &str) -> Option<u64> {
    groups
        .lines()
        .filter_map(|line| room_in_line(root, line))
        .min()
}

/// Where one version of control groups keeps its figures for memory.
struct Layout {
    /// The folder of the hierarchy, under the root.
    mount: &'static str,
    /// The files that hold a group's limits.
    limits: &'static [&'static str],
    /// The lines of `memory.stat` for what cannot be dropped to make room: programs' own memory, and
    /// files in a tmpfs.
    used: [&'static str; 2],
}

const VERSION_1: Layout = Layout {
    mount: "memory",
    limits: &["memory.limit_in_bytes"],
    used: ["total_rss ", "total_shmem "],
};

/// A group is killed above `memory.max`, and slowed to a crawl above `memory.high`.
const VERSION_2: Layout = Layout {
    mount: "",
    limits: &["memory.max", "memory.high"],
    used: ["anon ", "shmem "],
};

/// The least room in the group that a line such as `0::/slurm/step` names, and in its ancestors.
fn room_in_line(root: &Path, line: &str) -> Option<u64> {
    let (_number, rest) = line.split_once(':')?;
    let (controllers, group) = rest.split_once(":/")?;
    let layout = match controllers {
        "" => VERSION_2,
        "memory" => VERSION_1,
        _ => return None,
    };
    let mount = root.join(layout.mount);
    Path::new(group)
        .ancestors()
        .filter_map(|group| room_in_group(&mount.join(group), &layout))
        .min()
}

/// The room under the limits of one group, if it has any.
fn room_in_group(folder: &Path, layout: &Layout) -> Option<u64> {
    let read = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap_or_default();
    let limits = layout.limits.iter();
    let limit: u64 = limits
        .filter_map(|name| read(name).trim().parse().ok())
        .min()?;
    let statistics = read("memory.stat");
    let mut used = 0;
    for name in layout.used {
        used += number_after(&statistics, name).unwrap_or(0);
    }
    Some(limit.saturating_sub(used))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tightest_control_group_sets_the_limit() {
        let root = tempfile::tempdir().unwrap();
        let write = |name: &str, text: &str| std::fs::write(root.path().join(name), text).unwrap();
        let room = || group_room(root.path(), "0::/slurm/step\n");
        std::fs::create_dir_all(root.path().join("slurm/step")).unwrap();
        write("slurm/step/memory.max", "max\n");
        assert_eq!(room(), None);
        write("memory.max", "9000\n");
        write("slurm/memory.max", "5000\n");
        write("slurm/memory.stat", "anon 1000\nfile 3000\n");
        assert_eq!(room(), Some(4000));
        assert_eq!(group_room(root.path(), "0::/\n"), Some(9000));

        write(
            "slurm/memory.stat",
            "anon 1000\nfile 3000\nshmem 500\nshmem_thp 7\n",
        );
        assert_eq!(room(), Some(3500));
        write("slurm/step/memory.high", "2000\n");
        assert_eq!(room(), Some(2000));
    }

    #[test]
    fn what_a_process_has_taken_counts_against_its_limits() {
        let status = "VmSize:\t 6 kB\nVmData:\t 3 kB\n";
        let room = |addresses, data| process_room([addresses, data], status, 2);
        assert_eq!(room(None, None), None);
        assert_eq!(room(Some(12288), None), Some(3072));
        assert_eq!(room(Some(12288), Some(6144)), Some(1536));
        assert_eq!(room(Some(1000), None), Some(0));
    }
}
