# Sets the plugin's settings on many hosts. A host is "changed" only if a value changed.
#   ansible-playbook -i inventory set-settings.yml
- name: Set the dsh-agents settings
  hosts: all
  gather_facts: false
  vars:
    dsh_agents: dsh-agents
    dsh_home: "~/.dsh"
    dsh_profile: headless
    dsh_settings:
      trustProjectAgents: false
      watchDefinitions: false
  tasks:
    - name: Set each value
      ansible.builtin.command:
        argv: >-
          {{ [dsh_agents, '--home', dsh_home, '--profile', dsh_profile, '--json',
              'set', item.key, item.value | string]
             + (['--dry-run'] if ansible_check_mode else []) }}
      loop: "{{ dsh_settings | dict2items }}"
      register: result
      # In check mode the command runs as a dry run, and reports what would change.
      check_mode: false
      changed_when: result.rc == 0 and (result.stdout | from_json).changed

    - name: See that the profile is healthy
      ansible.builtin.command:
        argv: ["{{ dsh_agents }}", --home, "{{ dsh_home }}", --profile, "{{ dsh_profile }}", doctor]
      check_mode: false
      changed_when: false
