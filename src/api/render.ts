import { UsageError } from '../model/errors.js';
import { REPORT_FORMATS, type Report, type ReportFormat } from '../model/report.js';
import { listOf } from '../model/text.js';
import { renderReport, type RenderOptions as AllRenderOptions } from '../report/index.js';
import { checks } from './checks.js';

export type RenderOptions = Omit<AllRenderOptions, 'checks'>;

export async function render(
  report: Report,
  format: ReportFormat = 'terminal',
  options?: RenderOptions,
): Promise<string> {
  if (!REPORT_FORMATS.includes(format))
    throw new UsageError(`The format must be ${listOf(REPORT_FORMATS, 6, 'or')}.`);
  return renderReport(report, format, { ...options, checks });
}
