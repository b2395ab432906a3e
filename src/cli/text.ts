import type { Report } from './report';
import { sectionsOf, title, type Section } from './sections';

export function toText(reports: Report[]): string {
  const indent = (line: string): string => `  ${line}`.trimEnd();
  const blocks = (report: Report): string[] =>
    sectionsOf(report).map((section) => lines(section).map(indent).join('\n'));
  return reports.map((report) => `Store ${title(report)}\n${blocks(report).join('\n\n')}`).join('\n\n');
}

function lines(section: Section): string[] {
  if ('sentences' in section) return section.sentences;
  if ('items' in section) return section.items.map((item) => `- ${item}`);
  return tableLines(section.table);
}

export function tableLines(table: string[][]): string[] {
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
  return table.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
}
