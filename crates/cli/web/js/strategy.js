export async function strategyView(){}
