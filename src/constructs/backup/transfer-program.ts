import type { Construct } from 'constructs';
import { transferProgram } from '../../manifests/transfer';
import { builtProgram } from '../../spec/program';
import { Manifest } from '../internal/manifest';
import { packageFile } from '../internal/package-files';
import { sharedProgram } from '../internal/shared-program';

/** The library for encryption is larger than all the rest, so a program has it only if one of its users needs it. */
const withEncryption = new WeakSet<Manifest>();

/** @param name that of its ConfigMap, if the chart has none in this namespace yet */
export function useTransferProgram(
  scope: Construct,
  { name, namespace, encrypts }: { name: string; namespace?: string; encrypts: boolean },
): Manifest {
  const program = sharedProgram(scope, 'transfer', namespace, () => {
    let own: Manifest | undefined = undefined;
    const text = (): string =>
      packageFile(builtProgram('transfer', own && withEncryption.has(own) ? ['encryption'] : []));
    own = new Manifest(scope, 'TransferProgram', () => transferProgram({ name, namespace }, text()));
    return own;
  });
  if (encrypts) withEncryption.add(program);
  return program;
}
