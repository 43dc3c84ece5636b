import { answering, editingResult, LEGACY_ONLY, MODERN_ONLY, running } from '../edits.js';
import { CAPABILITIES_KEY, failure, invalidParams, SERVER_INFO_KEY } from '../protocol.js';

const VIEW = 'ui://notes/board';
const TASKS = 'io.modelcontextprotocol/tasks';
const ICONS = [{ src: 'javascript:void(0)' }];

/** A server whose tools have a view that is not listed. */
const withView = (mimeType) => ({
  needs: LEGACY_ONLY,
  tools: (tools) => tools.map((tool) => ({ ...tool, _meta: { ui: { resourceUri: VIEW } } })),
  request: ({ params }) =>
    mimeType && params?.uri === VIEW
      ? { result: { contents: [{ uri: VIEW, mimeType, text: '<!doctype html><title>Board</title>' }] } }
      : undefined,
});

const withTasks = {
  needs: { ...MODERN_ONLY, transport: 'http' },
  capabilities: (declared) => ({ ...declared, extensions: { [TASKS]: {} } }),
  request({ method, params }, { http }) {
    if (!/^tasks\/(?:get|update|cancel)$/.test(method)) return undefined;
    if (http.headers['mcp-name'] !== params.taskId) return failure(-32020, 'Mcp-Name must hold the task id');
    return params._meta[CAPABILITIES_KEY].extensions?.[TASKS]
      ? invalidParams('Unknown task')
      : failure(-32021, 'Needs tasks', { requiredCapabilities: { extensions: { [TASKS]: {} } } });
  },
};

export default {
  // These two break nothing. They are the cures of the faults below.
  'sound-app': withView('text/html;profile=mcp-app'),
  'sound-tasks': withTasks,

  'app-resource': { ...withView(), cure: { break: 'sound-app' } },
  'task-method': { ...withTasks, request: undefined, severity: 'high', cure: { break: 'sound-tasks' } },
  'task-method:legacy': {
    needs: LEGACY_ONLY,
    request: answering('tasks/result', failure(-32601, 'Unknown method')),
  },
  'unrequested-task': {
    ...withTasks,
    tools: running('count_notes', () => ({ resultType: 'task', taskId: 'a', status: 'working' })),
    cure: { break: 'sound-tasks' },
  },
  'unsafe-icon-in-response': {
    needs: MODERN_ONLY,
    outgoing: editingResult('server/discover', ({ _meta }) => {
      _meta[SERVER_INFO_KEY] = { ..._meta[SERVER_INFO_KEY], icons: ICONS };
    }),
  },
  'unsafe-icon-in-response:legacy': {
    needs: LEGACY_ONLY,
    outgoing: editingResult(
      'initialize',
      (result) => (result.serverInfo = { ...result.serverInfo, icons: ICONS }),
    ),
  },
};
