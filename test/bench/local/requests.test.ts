// The run that comes every minute. Its CPU time is read by a module that the program is started with.
import { mib, platform, Teams, withUploads } from '../../garage/teams';
import { median, report } from '../report';

const MANY = 200;
const TELL_CPU = `process.on('exit',()=>console.log('cpu',(process.cpuUsage().user+process.cpuUsage().system)/1e6))`;

test.each([
  [1, 1],
  [MANY, 5],
])(
  'a run that finds nothing new among %d tenant(s)',
  async (count, targetSeconds) => {
    const namespaces = [...Array(count).keys()].map((n) => `team${n}`);
    const teams = await Teams.on(platform({ namespaces, maxSize: mib(10) }));
    const { loopback } = teams;
    for (const namespace of namespaces) teams.apply(namespace, (store) => withUploads(store, namespace));
    await teams.pickUp();
    await teams.s3(namespaces.at(-1)!).expectRoundTrip();

    loopback.calls = [];
    const flags = ['--import', `data:text/javascript,${encodeURIComponent(TELL_CPU)}`];
    const seconds: number[] = [];
    while (seconds.length < 5) {
      const { lastLine } = await loopback.expectSuccess({ scheduled: true, args: ['tenants'], flags });
      seconds.push(Number(lastLine.split(' ')[1]));
    }
    expect(loopback.calls.filter(({ to }) => to !== 'kubernetes')).toEqual([]);
    report(`CPU time of an idle run for ${count} tenant(s), against the target`, median(seconds), targetSeconds, 's');
  },
  900_000,
);
