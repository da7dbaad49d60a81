/** Starts and stops a temporary OpenSearch cluster on the loopback interface. */
import { program } from 'commander';
import { createPrefixOption, startCluster, stopCluster } from './opensearch/local-cluster.ts';

program.name('opensearch');

program
  .command('start')
  .description('starts the nodes, and prints their URLs')
  .argument('<directory>', 'a new directory for their data and logs')
  .addOption(createPrefixOption())
  .option('--nodes <count>', 'the number of nodes', Number, 1)
  .option('--heap <size>', 'the JVM heap size of each node', '1g')
  .option('--plugin <zip>', 'a plugin to install on each node, such as opensearch-knn')
  .action(async (directory, options) => {
    for (const { url } of await startCluster(directory, options)) console.log(url);
  });

program
  .command('stop')
  .description('stops the nodes that were started in a directory, and deletes it')
  .argument('<directory>')
  .action(stopCluster);

await program.parseAsync().catch((error) => program.error(error.message));
