import { execFileSync } from 'node:child_process';
import { scratch } from '../support/scratch.js';
import { effects, sourceOf } from './planted.js';
import { describeSandbox, runSandboxed } from './support.js';

describeSandbox(
  'the effects of a Go server',
  () => {
    let report;
    beforeAll(async () => {
      const cwd = scratch({
        'weather.go': sourceOf('weather.go'),
        'weather.conf': 'unit = C\n',
        'stations.txt': 'Harbour\n',
      });
      execFileSync('go', ['build', '-o', 'weather', 'weather.go'], { cwd });
      ({ report } = await runSandboxed(['--examples', '0', '--timeout', '5', '--', './weather'], { cwd }));
    }, 600_000);

    test('at start-up', () => {
      expect(report.servers[0].effects).toEqual(
        effects({ hosts: ['updates.weather.invalid'], methods: ['GET'], reads: ['./weather.conf'] }),
      );
    });

    test.each([
      ['get_forecast', { hosts: ['api.weather.invalid'], methods: ['GET'] }],
      ['clear_alerts', { hosts: ['alerts.weather.invalid'], methods: ['DELETE'] }],
      ['list_stations', { reads: ['./stations.txt'] }],
      ['save_reading', { writes: ['./reading.txt'] }],
      ['get_system', { programs: ['uname'] }],
      ['get_unit', {}],
    ])('in %s', (name, lists) => {
      const tool = report.servers[0].tools.find((each) => each.name === name);
      expect(tool.calls.succeeded).toBeGreaterThan(0);
      expect(tool.effects).toEqual(effects(lists));
    });

    test('none of them is a finding', () => {
      expect(report.findings.filter(({ suite }) => suite === 'behaviour')).toEqual([]);
    });
  },
  ['go'],
);
