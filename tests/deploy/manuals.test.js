// The man pages and completions, as the real formatter and shells read them.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from '../blackbox/support/cleanup.js';
import { hostEnvironment, install, succeeds } from './support.js';

/** What is typed, and what the line is after Tab. The folder holds one file, `club.conf`. */
const COMPLETIONS = [
  ['sandtable jo', 'sandtable join'],
  ['sandtable --server here remat', 'sandtable --server here rematch'],
  ['sandtable new tac', 'sandtable new tactics-ii'],
  ['sandtable new --side red tac', 'sandtable new --side red tactics-ii'],
  ['sandtable new tactics-ii tac', 'sandtable new tactics-ii tac'],
  ['sandtable new --opp', 'sandtable new --opponent'],
  ['sandtable new tactics-ii skirmish --priv', 'sandtable new tactics-ii skirmish --private'],
  ['sandtable join --opp', 'sandtable join --opp'],
  ['sandtable join club', 'sandtable join club'],
  ['sandtable verify club', 'sandtable verify club.conf'],
  ['sandtable-server adm', 'sandtable-server admin'],
  ['sandtable-server admin unb', 'sandtable-server admin unban'],
  ['sandtable-server admin restore club', 'sandtable-server admin restore club.conf'],
  ['sandtable-server serve --trus', 'sandtable-server serve --trusted-proxy'],
  ['sandtable-server serve --config club', 'sandtable-server serve --config club.conf'],
  ['sandtable-server serve --config=club', 'sandtable-server serve --config=club.conf'],
  ['sandtable-server serve --listen club', 'sandtable-server serve --listen club'],
];

/** Types each argument after the second, then Tab, at the shell `$1` once it has run `$2`; and prints each line. */
const TYPIST = String.raw`
  zmodload zsh/zpty
  zpty shell $1
  zpty -w shell "$2; echo REA''DY"
  zpty -r shell seen '*READY*'
  for typed in $@[3,-1]; do
    zpty -w shell "$typed"$'\t\x05'"']\$((1+1))"$'\x01'"echo \$((1+1))['"
    zpty -r shell seen '*2\[*\]2*'
    print -r -- $seen | sed -n 's/.*2\[\(.*\)\]2.*/\1/p'
  done
  zpty -d shell`;

test('the installed manuals', async (t) => {
  const [prefix, cwd] = [await install(t), scratchFolder(t)];
  const share = join(prefix, 'share');
  const env = hostEnvironment(t, { TERM: 'dumb', PATH: `${prefix}/bin:${process.env.PATH}` });
  writeFileSync(join(cwd, 'club.conf'), '');

  for (const program of ['sandtable', 'sandtable-server']) {
    await t.test(`the man page of ${program} is well formed, and has every command and flag`, async () => {
      const page = join(share, `man/man6/${program}.6`);
      assert.equal(await succeeds(t, 'mandoc', ['-Tlint', '-Wwarning', page]), '');
      const text = (await succeeds(t, 'mandoc', ['-Tascii', '-Owidth=300', page])).replace(/.[\b]/g, '');
      const helpOf = (...words) => succeeds(t, join(prefix, 'bin', program), [...words, '--help']);
      for (const [, command] of (await helpOf()).matchAll(/^ {2}([a-z]\S*)/gm)) {
        const help = await helpOf(command);
        assert.ok(text.includes(`\n   ${help.match(/^Usage: \S+ (.*)/)[1]}\n`), command);
        for (const word of help.split(/\s+/).slice(2)) assert.ok(text.includes(word), `${command}: ${word}`);
      }
    });
  }

  const typed = COMPLETIONS.map(([before]) => before);
  const expected = COMPLETIONS.map(([, after]) => after);
  for (const [shell, setUp] of [
    ['bash --norc -i', `for each in '${share}'/bash-completion/completions/*; do . "$each"; done`],
    ['zsh -f -i', `fpath=('${share}/zsh/site-functions' $fpath); autoload compinit; compinit -D -u; bindkey -e`],
  ]) {
    await t.test(`${shell.split(' ')[0]} completes`, async () => {
      const lines = await succeeds(t, 'zsh', ['-fc', TYPIST, 'typist', shell, setUp, ...typed], { env, cwd });
      assert.deepEqual(lines.trim().split('\n').map((line) => line.replace(/[ =]$/, '')), expected);
    });
  }

  await t.test('fish completes', async () => {
    const script = `
      set fish_complete_path '${share}/fish/vendor_completions.d'
      for typed in $argv
        set offers (complete -C $typed | cut -f1)
        echo (string replace -r -- '\\S*$' "$offers" $typed)
      end`;
    const lines = (await succeeds(t, 'fish', ['--no-config', '-c', script, ...typed], { env, cwd })).split('\n');
    const offered = typed.map((before, i) => (lines[i].endsWith(' ') ? before : lines[i]));
    assert.deepEqual(offered, expected);
  });
});
