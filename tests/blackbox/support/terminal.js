// The client on a real terminal: a tmux of the test's own, typed at and read like a screen.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { atEnd, scratchFolder } from './cleanup.js';
import { CLIENT } from './programs.js';
import { until } from './waiting.js';

// Runs its arguments, then says how they ended and whether the terminal's modes were put back.
const SHELL = `trap : INT; before=$(stty -g); "$@"; code=$?
[ "$before" = "$(stty -g)" ] && modes=sane || modes=broken
echo "[exit $code, $modes]"; read -r _`;

export class Terminal {
  #socket;
  #env;

  static async open(t, user, args, { columns = 80, rows = 24, program = CLIENT } = {}) {
    const terminal = new Terminal();
    terminal.#socket = join(scratchFolder(t), 'tmux');
    terminal.#env = user.env;
    const size = ['-x', `${columns}`, '-y', `${rows}`];
    await terminal.#tmux('new-session', '-d', ...size, 'sh', '-c', SHELL, 'sh', program, ...args);
    atEnd(t, () => terminal.#tmux('kill-server'));
    return terminal;
  }

  /** What is on the screen. The flags are capture-pane's: `-e` for colours, `-S-` for what scrolled away. */
  async screen(...flags) {
    return (await this.#tmux('capture-pane', '-p', ...flags)).trimEnd();
  }

  /** Waits until the screen matches, and gives the match. In `pattern`, `$` is the end of the last line. */
  shows(pattern, ...flags) {
    let screen;
    return until(
      async () => {
        screen = await this.screen(...flags);
        const found = screen.match(pattern);
        assert.ok(found || !/\[exit \d+/.test(screen), `it ended without ${pattern}\n${await this.screen('-S-')}`);
        return found;
      },
      () => `${pattern} on\n${screen}`,
    );
  }

  type(text) {
    return this.#tmux('send-keys', '-l', '--', text);
  }

  /** By tmux's names, such as `Tab` and `C-c`. */
  press(...keys) {
    return this.#tmux('send-keys', ...keys);
  }

  /** At a column and row, counted from 0. */
  click({ x, y }) {
    return this.type(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
  }

  /** Waits for `pattern`, and clicks where it begins. No wide character may stand before it in its row. */
  async clickOn(pattern) {
    const { input, index } = await this.shows(pattern);
    const rows = input.slice(0, index).split('\n');
    await this.click({ x: rows.at(-1).length, y: rows.length - 1 });
  }

  resize(columns, rows) {
    return this.#tmux('resize-window', '-x', `${columns}`, '-y', `${rows}`);
  }

  /** What tmux makes of a format such as `#{alternate_on}`. */
  async state(format) {
    return (await this.#tmux('display-message', '-p', format)).trim();
  }

  /** Waits for `prompt` to end the screen, and enters a line. */
  async answer(prompt, line) {
    await this.shows(prompt);
    await this.type(`${line}\n`);
  }

  async exitsCleanly() {
    const [ending] = await this.shows(/\[exit .*\]/);
    assert.equal(ending, '[exit 0, sane]', await this.screen('-S-'));
  }

  async #tmux(...args) {
    const common = ['-u', '-f', '/dev/null', '-S', this.#socket];
    return (await promisify(execFile)('tmux', [...common, ...args], { env: this.#env })).stdout;
  }
}
