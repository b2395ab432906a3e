/** The entries of a ledger's ConfigMap. It has one of the two. */
export const LEDGER_FILES = { plain: 'ledger.json', packed: 'ledger.json.gz' } as const;
