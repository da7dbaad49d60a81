/** Runs OpenSearch nodes on the loopback interface for tests and benchmarks. They write only to one directory. */
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chmod, cp, mkdir, open, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Option } from 'commander';
import { unzipSync } from 'fflate';

export interface LocalNode {
  url: string;
  pid: number;
  homeDirectory: string;
}

export interface ClusterOptions {
  /** The conda environment that contains OpenSearch and a JDK. */
  prefix: string;
  nodes: number;
  heap: string;
  /** The ZIP file of a plugin to install on each node. */
  plugin?: string;
}

const START_TIMEOUT_SECONDS = 600;
const NODE_LIST_FILE = 'opensearch-nodes.json';

export function createPrefixOption(): Option {
  return new Option('--prefix <directory>', 'the conda environment that contains OpenSearch')
    .env('OPENSEARCH_PREFIX')
    .makeOptionMandatory();
}

/** Resolves when every node has joined. They outlive this process, until `stopCluster`. */
export async function startCluster(
  directory: string,
  { prefix, nodes: nodeCount, heap, plugin }: ClusterOptions,
): Promise<LocalNode[]> {
  if (!existsSync(join(prefix, 'libexec/opensearch'))) {
    throw new Error(
      `${prefix} contains no OpenSearch installation. Run: micromamba create -p ${prefix} -c conda-forge opensearch=3.5.0`,
    );
  }
  await mkdir(directory, { recursive: true });
  if ((await readdir(directory)).length > 0)
    throw new Error(`${directory} is not empty. Stop its nodes, or use another directory.`);
  await chmod(directory, 0o755);
  const ports = await findFreePorts(2 * nodeCount);
  const names = Array.from({ length: nodeCount }, (_, i) => `node${i + 1}`);
  const nodes: LocalNode[] = [];
  try {
    for (const [i, name] of names.entries()) {
      const homeDirectory = resolve(directory, name);
      if (plugin) await extractPlugin(plugin, homeDirectory);
      const pid = await startNode(resolve(prefix), homeDirectory, heap, {
        'node.name': name,
        'network.host': '127.0.0.1',
        'http.port': ports[i],
        'transport.port': ports[nodeCount + i],
        'discovery.seed_hosts': ports.slice(nodeCount).map((port) => `127.0.0.1:${port}`),
        'cluster.initial_cluster_manager_nodes': names,
        'cluster.routing.allocation.disk.threshold_enabled': false,
        // With a small heap, uncollected garbage alone trips the real-memory circuit breaker.
        'indices.breaker.total.use_real_memory': false,
      });
      nodes.push({ url: `http://127.0.0.1:${ports[i]}`, pid, homeDirectory });
      await writeFile(join(directory, NODE_LIST_FILE), JSON.stringify(nodes));
    }
    for (const node of nodes) await waitUntilJoined(node, nodeCount);
    return nodes;
  } catch (error) {
    if (nodes.length > 0) await stopCluster(directory);
    throw error;
  }
}

/** Stops the nodes that were started in a directory, and deletes it with their data. */
export async function stopCluster(directory: string): Promise<void> {
  if (!existsSync(join(directory, NODE_LIST_FILE))) throw new Error(`No nodes were started in ${directory}.`);
  const nodes: LocalNode[] = JSON.parse(await readFile(join(directory, NODE_LIST_FILE), 'utf8'));
  await Promise.all(nodes.map(killNode));
  await rm(directory, { recursive: true });
}

export async function killNode(node: LocalNode): Promise<void> {
  if (isRunning(node)) process.kill(node.pid, 'SIGKILL');
  while (isRunning(node)) await setTimeout(100);
}

/** Process ids are reused, so the command line must also contain the node's home directory. */
function isRunning({ pid, homeDirectory }: LocalNode): boolean {
  return spawnSync('ps', ['-ww', '-o', 'args=', '-p', String(pid)], { encoding: 'utf8' }).stdout.includes(
    homeDirectory,
  );
}

async function startNode(prefix: string, homeDirectory: string, heap: string, settings: object): Promise<number> {
  const installDirectory = join(prefix, 'libexec/opensearch');
  for (const name of ['bin', 'config'])
    await cp(join(installDirectory, name), join(homeDirectory, name), { recursive: true });
  for (const name of ['plugins', 'logs', 'tmp']) await mkdir(join(homeDirectory, name), { recursive: true });
  await writeFile(join(homeDirectory, 'config/opensearch.yml'), JSON.stringify(settings));
  // OpenSearch does not run as root.
  const user = process.getuid?.() === 0 ? { uid: getNobodyId('-u'), gid: getNobodyId('-g') } : undefined;
  if (user) execFileSync('chown', ['-R', `${user.uid}:${user.gid}`, homeDirectory]);
  for (const name of ['agent', 'lib', 'modules'])
    await symlink(join(installDirectory, name), join(homeDirectory, name));

  const log = await open(join(homeDirectory, 'output.log'), 'w');
  const child = spawn(join(homeDirectory, 'bin/opensearch'), {
    ...user,
    detached: true,
    cwd: homeDirectory,
    stdio: ['ignore', log.fd, log.fd],
    env: {
      PATH: process.env.PATH,
      OPENSEARCH_JAVA_HOME: join(prefix, 'lib/jvm'),
      OPENSEARCH_JAVA_OPTS: `-Xms${heap} -Xmx${heap}`,
      OPENSEARCH_TMPDIR: join(homeDirectory, 'tmp'),
    },
  });
  await once(child, 'spawn');
  child.unref();
  await log.close();
  return child.pid as number;
}

async function extractPlugin(zipPath: string, homeDirectory: string): Promise<void> {
  for (const [name, bytes] of Object.entries(unzipSync(await readFile(zipPath)))) {
    const path = join(homeDirectory, 'plugins', basename(zipPath, '.zip'), name);
    await mkdir(dirname(path), { recursive: true });
    if (!name.endsWith('/')) await writeFile(path, bytes);
  }
}

function getNobodyId(flag: string): number {
  return Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
}

async function waitUntilJoined(node: LocalNode, nodeCount: number): Promise<void> {
  for (const deadline = Date.now() + 1000 * START_TIMEOUT_SECONDS; Date.now() < deadline; ) {
    await setTimeout(1000);
    if (!isRunning(node)) break;
    const health = await fetch(`${node.url}/_cluster/health?wait_for_nodes=${nodeCount}&timeout=5s`).catch(() => {});
    if (health?.ok) return;
  }
  const log = await readFile(join(node.homeDirectory, 'output.log'), 'utf8');
  throw new Error(`OpenSearch did not start. The end of its log:\n${log.slice(-3000)}`);
}

async function findFreePorts(nodeCount: number): Promise<number[]> {
  const servers = Array.from({ length: nodeCount }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}
