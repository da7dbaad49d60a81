/** Returns the CPU time of this process. Unlike elapsed time, it excludes the time that other processes take. */
export function getCpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
