# Provisions dsh-agents on many hosts. A host is "changed" only if something changed.
#   ansible-playbook -i inventory set-settings.yml
- name: Provision dsh-agents
  hosts: all
  gather_facts: false
  vars:
    dsh_agents: dsh-agents
    # A binary on the controller to copy to `dsh_agents`, which must then be a full path.
    dsh_agents_source: ""
    dsh_home: "~/.dsh"
    dsh_profile: headless
    dsh_settings:
      trustProjectAgents: false
      watchDefinitions: false
    # The policy's text. /etc/dsh-agents/policy.toml as its file needs `become`.
    dsh_policy: ""
    dsh_policy_file: "{{ dsh_home }}/dsh-agents-policy.toml"
    # Each project's root on the host, with what `trust export` printed on the controller:
    #   - { root: /srv/app, pins: app.sha256 }
    dsh_projects: []
    dsh_command: ["{{ dsh_agents }}", --home, "{{ dsh_home }}", --profile, "{{ dsh_profile }}", --json]
  tasks:
    - name: Copy the binary
      ansible.builtin.copy:
        src: "{{ dsh_agents_source }}"
        dest: "{{ dsh_agents }}"
        mode: "0755"
      when: dsh_agents_source | length > 0

    # The policy comes first, so that no agent ever runs without it.
    - name: Write the policy
      when: dsh_policy | length > 0
      block:
        - name: Make its folder
          ansible.builtin.file:
            path: "{{ dsh_policy_file | dirname }}"
            state: directory
        - name: Write its file
          ansible.builtin.copy:
            content: "{{ dsh_policy }}"
            dest: "{{ dsh_policy_file }}"
            mode: "0644"

    - name: Install or upgrade the plugin
      ansible.builtin.command:
        argv: "{{ dsh_command + ['install'] }}"
      register: result
      changed_when: result.rc == 0 and (result.stdout | from_json).changed
      when: not ansible_check_mode

    - name: Set each value
      ansible.builtin.command:
        argv: >-
          {{ dsh_command + ['set', item.key, item.value | string]
             + (['--dry-run'] if ansible_check_mode else []) }}
      loop: "{{ dsh_settings | dict2items }}"
      register: result
      # In check mode the command runs as a dry run, and reports what would change.
      check_mode: false
      changed_when: result.rc == 0 and (result.stdout | from_json).changed

    - name: Approve the pinned files, and fail if one differs
      ansible.builtin.command:
        argv: "{{ dsh_command + ['-C', item.root, 'trust', 'approve', '--pinned', '-'] }}"
        stdin: "{{ lookup('ansible.builtin.file', item.pins) }}"
      loop: "{{ dsh_projects }}"
      register: result
      changed_when: result.rc < 2 and (result.stdout | from_json).changed
      when: not ansible_check_mode

    - name: See that the profile is healthy
      ansible.builtin.command:
        argv: "{{ dsh_command + ['doctor'] }}"
      check_mode: false
      changed_when: false
