/** PowerShell's redirection writes UTF-16, which kubectl reads too. */
export const decodeText = (bytes: Buffer, options?: { fatal: boolean }): string =>
  new TextDecoder({ 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0]] ?? 'utf-8', options).decode(bytes);
