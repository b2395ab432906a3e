import { DIRECT, openDirect } from './direct';
import { printObject } from './get';
import { listInCluster } from './in-cluster';
import { listingsText, type Listing } from './listing';
import { discoverListings } from './reading';
import { Kubectl } from '../cluster/kubectl';
import { CLUSTER_HELP, EXIT, exitFor, IN_CLUSTER, printer, TEXT, toJson, UsageError, type Command } from '../command';

export const backups: Command = {
  summary: 'The backups that exist, and whether each was verified',
  help: `usage: cdk8s-garage backups [<name>]
       cdk8s-garage backups --endpoint <url> --bucket <name> [--region <name>]
       cdk8s-garage backups --folder <path>

Lists the backups of a namespace's CronJobs, which takes the rights to read their Secrets and to forward a port.
When the cluster is gone, give the location, and its key in AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.
For backups on a volume, give the folder where it is mounted.
It exits with 1 if there is no backup, or something is wrong with the newest.

${CLUSTER_HELP}

With --endpoint or --folder:
  --prefix <folder>       the location's prefix; add a bucket's name for one of many
  --identity <file>       the key of encrypted backups
  --get <key>             prints that object of the newest backup
  --as-of <time>          with --get, takes the newest backup that was started by then

Example:
  cdk8s-garage backups nightly --namespace garage`,
  options: { ...IN_CLUSTER, ...DIRECT, get: TEXT, 'as-of': TEXT },

  async run(args) {
    const { format, namespace, context, ...place } = args.flags;
    const print = printer<Listing[]>(format, { text: listingsText, json: (locations) => toJson({ locations }) });
    const isDirect = Object.keys(place).length > 0;
    if (isDirect && (args.operand ?? namespace ?? context)) {
      throw new UsageError(
        `give a name, --namespace and --context for a cluster, or --endpoint and --bucket, or --folder, without one`,
      );
    }
    if (place.get === undefined && place['as-of']) throw new UsageError('--as-of is for --get; add that, or remove it');
    const direct = isDirect ? await openDirect(place) : undefined;
    if (direct && place.get !== undefined) {
      await printObject(direct.location, place.get, place['as-of']);
      return EXIT.well;
    }
    const listings = await (direct
      ? discoverListings(direct.location, direct.shown)
      : listInCluster(Kubectl.of(args), args.operand));
    print(listings);
    if (listings.some(({ isUnseen }) => isUnseen)) return EXIT.unknown;
    return exitFor(listings.every(({ problem, isOthers }) => !problem || isOthers));
  },
};
