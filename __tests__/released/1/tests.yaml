tests:
  - name: a new task can be read back
    steps:
      - call: create_task
        arguments: { title: Milk, confirm: agreed }
        save: { id: /id }
      - call: get_task
        arguments: { task_id: '{{id}}' }
        expect: { result: { title: Milk, id: { $pattern: '^tsk_' } } }
      - call: get_task
        arguments: { task_id: none }
        expect: { isError: true, text: not found }
