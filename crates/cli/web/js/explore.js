export async function exploreView(){}
