import type { Command } from "../arguments.js";

// yargs supplies the words. Its own script is not used: it picks the shell by $SHELL, which may be another one,
// and in zsh it stops Tab from completing file names.
const SCRIPT = `# Tab completion for kata, in bash and zsh. Load it with: eval "$(kata completion)"
_kata_words() {
  SHELL=sh ZSH_NAME= kata --get-yargs-completions "$@" 2> /dev/null | grep -v '^--.$'
}
if [ -n "\${ZSH_VERSION-}" ]; then
  _kata() {
    compadd -- $(_kata_words "\${words[@]:0:$CURRENT}")
    _files
  }
  compdef _kata kata
else
  _kata() {
    COMPREPLY=($(compgen -W "$(_kata_words "\${COMP_WORDS[@]:0:COMP_CWORD+1}")" -- "$2"))
  }
  complete -o default -F _kata kata
fi`;

export const completionCommand: Command = {
  name: "completion",
  summary: "Print the completion script for bash and zsh",
  synopsis: "",
  description: "In zsh, load it after compinit.",
  options: {},
  examples: ['eval "$(kata completion)"', "kata completion >> ~/.bashrc"],

  async run(args, output) {
    args.refuseOperands();
    output.page.writeLine(SCRIPT);
  },
};
