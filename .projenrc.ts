import { readdirSync } from 'node:fs';
import { cdk8s, javascript, release, typescript } from 'projen';

// The tests get Garage and its clients from conda-forge.
const micromamba = { name: 'Install micromamba', uses: 'mamba-org/setup-micromamba@v2' };

const project = new cdk8s.ConstructLibraryCdk8s({
  name: 'cdk8s-garage',
  description: 'Garage, the S3 store, as cdk8s constructs: plain YAML and one Job, with no operator',
  keywords: ['cdk8s', 'garage', 's3', 'kubernetes', 'object-storage'],
  license: 'Apache-2.0',
  author: 'The cdk8s-garage authors',
  authorAddress: 'https://github.com/cdk8s-garage',
  repositoryUrl: 'https://github.com/cdk8s-garage/cdk8s-garage.git',
  defaultReleaseBranch: 'main',

  packageManager: javascript.NodePackageManager.NPM,
  // Later releases of projen and jsii-rosetta need Node 22.
  projenVersion: '0.104.9',
  minNodeVersion: '20.16.0',
  jsiiVersion: '~6.0.25',
  typescriptVersion: '~6.0.3',
  cdk8sVersion: '2.70.106',
  constructsVersion: '10.5.0',
  peerDeps: ['cdk8s-plus-28@^2.5.6'],
  bundledDeps: ['age-encryption', 'aws4', 'ignore@^7.0.5', 'p-limit@^3.1.0', 'sax', 'smol-toml', 'superstruct', 'yaml'],
  bin: { 'cdk8s-garage': 'lib/cli/main.js' },
  devDeps: [
    'esbuild',
    'brotli-wasm',
    '@types/aws4',
    '@types/sax',
    'cdk8s-plus-33',
    '@aws-sdk/client-s3',
    'fast-check',
    '@kubernetes-models/argo-cd@2.7.2',
    '@kubernetes-models/flux-cd@2.3.4',
    '@kubernetes-models/gateway-api@0.5.1',
    '@kubernetes-models/prometheus-operator@4.4.4',
  ],
  allowScripts: ['esbuild'],

  projenrcTs: true,
  projenrcTsOptions: { runner: typescript.TypeScriptRunner.tsx() },
  // Source maps would be three quarters of the package, and of the time that it takes to load.
  tsconfig: { compilerOptions: { inlineSourceMap: false, inlineSources: false } },
  prettier: true,
  prettierOptions: { settings: { singleQuote: true, printWidth: 120 } },
  eslintOptions: { dirs: ['src'], devdirs: ['test', 'examples'], prettier: true },
  jestOptions: {
    updateSnapshot: javascript.UpdateSnapshot.NEVER,
    junitReporting: false,
    jestConfig: {
      collectCoverage: false,
      testTimeout: 300_000,
      modulePathIgnorePatterns: ['/test/releases/.*/package.json'],
      globalSetup: '<rootDir>/test/support/find-programs.ts',
      testSequencer: '<rootDir>/test/support/longest-first.cjs',
    },
  },
  gitignore: ['/.tools'],
  publishToPypi: { distName: 'cdk8s-garage', module: 'cdk8s_garage' },
  publishToMaven: {
    javaPackage: 'io.github.cdk8sgarage',
    mavenGroupId: 'io.github.cdk8s-garage',
    mavenArtifactId: 'cdk8s-garage',
    mavenServerId: 'central-ossrh',
  },
  publishToGo: { moduleName: 'github.com/cdk8s-garage/cdk8s-garage-go' },

  npmTrustedPublishing: true,
  // Trusted publishing needs npm 11.5, which comes with Node.js 24.
  workflowNodeVersion: '24',
  buildWorkflowOptions: { mutableBuild: false, preBuildSteps: [micromamba] },
  githubOptions: { mergify: false, pullRequestLint: false },
  pullRequestTemplate: false,
  majorVersion: 1,
  releaseWorkflowSetupSteps: [micromamba],
  releaseTrigger: release.ReleaseTrigger.workflowDispatch(),
  depsUpgrade: false,
  sampleCode: false,
});

// The manual and the examples' code ship too, since the README links to them.
project.npmignore!.addPatterns('/.ci/', '/.tools/', '/examples/*/dist/');
// The programs ship as their bundles, and nobody imports the command line or what it is built on.
project.npmignore!.addPatterns(
  '/lib/runtime/',
  ...['cli', 'clients', 'transfer'].map((dir) => `/lib/${dir}/**/*.d.ts`),
);
project.npmignore!.addPatterns(
  '/lib/transfer/*.js',
  '/lib/transfer/backup/',
  '/lib/transfer/new-store/',
  '/lib/transfer/objects/',
  '/lib/transfer/restore/',
  '/lib/transfer/store/',
);
project.addDevDeps('jsii-rosetta@6.0.17');
project.npmrc.addConfig('omit-lockfile-registry-resolved', 'true');
project.tasks.addEnvironment('JSII_SILENCE_WARNING_END_OF_LIFE_NODE_VERSION', '20');

const bundle = project.addTask('bundle', {
  description: 'Bundle the programs that pods run',
  exec: 'tsx projenrc/bundle.ts',
});
project.compileTask.spawn(bundle);
project.tasks.tryFind('docgen')!.reset('tsx projenrc/api-docs.ts');
project.tasks.tryFind('docgen')!.exec('tsx projenrc/rules-table.ts');
// For installs from Git.
project.package.setScript('prepare', 'projen compile');

project.testTask.reset();
project.testTask.spawn(project.compileTask);
// These wait for rolls, repairs and tenants, and would take `npm test` past ten minutes.
const OF_MEMBERS =
  'test/garage/(adoption|damaged-files|drain-proof|endings|engine|ephemeral|external-nodes|factor|findings|interruptions|membership|proofs|recorded-writes|repairs|requests|restore-metadata|room|rotation.test|stale-members|true-outcomes)';
const OF_FAULTS = 'faults/transfers|test/histories/(samples|tenancy|topology)';
const OF_BACKUPS = 'test/transfers/(any-restore|clocks|cost|hosted|later-backups|minio|new-store|stores)';
project.testTask.exec(
  `jest --ci --maxWorkers=4 test/synth/ test/garage/ test/transfers/ test/histories/ test/faults/ test/releases/ --testPathIgnorePatterns '${OF_MEMBERS}|${OF_BACKUPS}|${OF_FAULTS}|rotation.long'`,
);
project.addTask('test:members', {
  description: 'The loopback tests that restart and replace members, or serve tenants',
  steps: [{ spawn: 'compile' }, { exec: `jest --ci --maxWorkers=5 '${OF_MEMBERS}'` }],
});
project.addTask('test:backups', {
  description: 'All tests of backups, also over many nights, between stores and at other services',
  steps: [{ spawn: 'compile' }, { exec: 'jest --ci --maxWorkers=3 test/transfers/' }],
});
const NEWEST_GARAGE = '$(test/lab/lab build garage)';
project.addTask('test:newest', {
  description: 'The loopback tests on the newest Garage',
  env: { GARAGE_BINARY: NEWEST_GARAGE },
  steps: [
    { spawn: 'compile' },
    {
      exec: 'jest --ci --maxWorkers=4 test/garage/ test/transfers/ test/histories/ test/faults/ test/releases/',
      receiveArgs: true,
    },
  ],
});
project.addTask('test:clients', {
  description: "Other people's clients against a real Garage",
  steps: [{ spawn: 'compile' }, { exec: 'jest --ci test/clients/' }],
});
project.addTask('test:applications', {
  description: 'Backups and restores of PostgreSQL and of volumes, with Barman, pgBackRest and restic',
  steps: [{ spawn: 'compile' }, { exec: 'jest --ci --runInBand test/applications/' }],
});
project.addTask('test:faults', {
  description: 'Every case of the fault campaign',
  env: { FAULTS: 'all' },
  steps: [{ spawn: 'compile' }, { exec: 'jest --ci test/faults/ test/histories/' }],
});
// The lab reaches no registry, so the programs that tests use are fetched before it starts.
const fetchPrograms = [
  { exec: 'tsx -e "require(\'./test/support/find-programs\').default()"' },
  ...['flux', 'argocd', 'gateway-crds'].map((name) => ({ exec: `test/lab/lab build ${name}` })),
];
project.addTask('test:cluster', {
  description: 'Start the lab, run the cluster tests, and take the lab down',
  steps: [{ spawn: 'compile' }, ...fetchPrograms, { exec: 'test/lab/with-lab jest --ci --maxWorkers=4 test/cluster/' }],
});
project.addTask('test:slow', {
  description: 'The cluster tests that take too long for CI',
  steps: [{ spawn: 'compile' }, ...fetchPrograms, { exec: 'test/lab/with-lab jest --ci --maxWorkers=2 test/slow/' }],
});
project.addTask('test:manual', {
  description: "Run the manual's commands as its pages have them",
  steps: [
    { spawn: 'compile' },
    { exec: 'jest --ci --runInBand test/manual/local/' },
    { exec: 'tsx -e "require(\'./test/support/find-programs\').findAwsCli()"' },
    { exec: 'test/lab/with-lab jest --ci --runInBand test/manual/cluster/' },
  ],
});
project.addTask('test:durability', {
  description: 'Power cuts, full disks and random faults on real file systems, in their long form',
  env: { DURABILITY: 'long' },
  steps: [
    { spawn: 'compile' },
    ...fetchPrograms,
    { exec: 'test/lab/lab build kube-state-metrics' },
    { exec: 'test/lab/with-lab jest --ci --runInBand test/durability/' },
  ],
});
project.addTask('bench', {
  description: 'Print the benchmarks, as ratios measured in one run',
  env: { NEW_GARAGE: NEWEST_GARAGE },
  steps: [
    { spawn: 'compile' },
    { exec: 'jest --ci --runInBand test/bench/local/' },
    { exec: 'test/lab/with-lab jest --ci --runInBand test/bench/cluster/' },
  ],
});
project.addTask('test:package', {
  description: 'Build the package for each language, and install it into apps outside the checkout',
  steps: [{ spawn: 'compile' }, { exec: 'jest --ci --runInBand test/package/' }],
});
project.addTask('freeze', {
  description: 'Keep what this release makes, for later ones to be tested against',
  requiredEnv: ['RELEASE_FOLDER'],
  steps: [{ spawn: 'compile' }, { exec: "jest --testMatch '**/test/releases/freeze.ts'" }],
});
const compat = project.tasks.tryFind('compat')!;
compat.reset();
for (const folder of readdirSync('test/releases').filter((name) => /^\d/.test(name))) {
  compat.exec(`jsii-diff --error-on all --ignore-file test/releases/accepted-breaks.txt test/releases/${folder} .`);
}
project.postCompileTask.spawn(compat);
project.postCompileTask.spawn(project.eslint!.eslintTask);
// The other languages need their toolchains, which only `package-all` asks for.
project.packageTask.reset();
project.packageTask.spawn(project.tasks.tryFind('package:js')!);
project.addTask('examples', {
  description: 'Synthesize every example',
  steps: [{ spawn: 'compile' }, { exec: 'tsx examples/synth.ts', receiveArgs: true }],
});

project.gitignore.include('/test/releases/*/.jsii', '/test/releases/*/volumes.tgz');
project.gitattributes.addAttributes('/examples/*/dist/**', 'linguist-generated');

const MAY_IMPORT: Record<string, string[]> = {
  spec: [],
  rules: ['spec'],
  manifests: ['spec'],
  constructs: ['spec', 'rules', 'manifests'],
  clients: ['spec'],
  runtime: ['spec', 'rules', 'clients'],
  transfer: ['spec', 'clients'],
  cli: ['spec', 'rules', 'clients', 'transfer/format'],
};
const eslint = project.eslint!;
eslint.addRules({
  '@typescript-eslint/member-ordering': 'off',
  'import/no-cycle': ['error', { ignoreExternal: true }],
  'import/no-unresolved': ['error', { ignore: ['^cdk8s-garage$'] }],
  'import/no-restricted-paths': [
    'error',
    {
      zones: Object.entries(MAY_IMPORT).map(([layer, allowed]) => ({
        target: `src/${layer}`,
        from: 'src',
        except: [layer, ...allowed].map((name) => `./${name}`),
      })),
    },
  ],
});
eslint.addOverride({
  files: ['src/**'],
  rules: {
    '@typescript-eslint/no-explicit-any': 'error',
    'no-nested-ternary': 'error',
    'no-sequences': ['error', { allowInParentheses: false }],
    'no-restricted-syntax': [
      'error',
      {
        selector: 'VariableDeclarator[id.type="ArrayPattern"] > ArrayExpression.init:not(:has(> SpreadElement))',
        message: 'Declare one thing in a statement.',
      },
    ],
    '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
  },
});
const CDK8S = ['cdk8s', 'cdk8s-plus-*', 'constructs'];
eslint.addOverride({
  files: ['src/spec/**', 'src/rules/**'],
  rules: { 'no-restricted-imports': ['error', { patterns: [...CDK8S, 'node:*', '!node:crypto', '!node:util'] }] },
});
eslint.addOverride({
  files: ['src/clients/**', 'src/runtime/**', 'src/transfer/**', 'src/cli/**'],
  rules: { 'no-restricted-imports': ['error', { patterns: CDK8S }] },
});

project.synth();
