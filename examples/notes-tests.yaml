# yaml-language-server: $schema=../schemas/tests.schema.json
# mcp-probe run --tests examples/notes-tests.yaml -- node examples/clean-notes-server.js
tests:
  - name: a note can be written, read and deleted
    steps:
      - call: write_note
        arguments: { title: Milk, text: Two litres, confirm_title: Milk }
      - call: read_note
        arguments: { title: Milk }
        expect: { text: Two litres }
      - call: delete_note
        arguments: { title: Milk, confirm_title: Milk }
      - call: list_notes
        expect: { result: { $not: [Milk] } }

  - name: a wrong confirmation deletes nothing
    steps:
      - call: list_notes
        save: { title: /0 }
      - call: delete_note
        arguments: { title: '{{title}}', confirm_title: something else }
        expect: { isError: true, text: Nothing changed }
      - call: list_notes
        expect: { result: ['{{title}}'] }
