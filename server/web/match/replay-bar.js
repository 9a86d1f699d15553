// The slider that runs back through the match.
import { button, byId, fill, h, svg } from '../common/dom.js';
import { changeSetting, setting, SETTINGS } from './settings.js';

/** @import { Page } from './main.js' */

const SHAPES = {
  back: 'M11 3 5 8l6 5z M3 3h2v10H3z',
  forward: 'm5 3 6 5-6 5z M11 3h2v10h-2z',
  play: 'm4 2 10 6-10 6z',
  pause: 'M4 3h3v10H4z M9 3h3v10H9z',
};

/** @param {keyof SHAPES} name */
const icon = (name) => svg('svg', { viewBox: '0 0 16 16', 'aria-hidden': 'true' }, svg('path', { d: SHAPES[name] }));

/** @param {Page} page */
export function mountReplayBar({ match, playback }) {
  const slider = h('input', { type: 'range', min: 1, 'aria-label': 'Moment of the match' });
  slider.addEventListener('input', () => playback.goTo(slider.valueAsNumber));
  const back = button(icon('back'), () => playback.goTo(playback.seq - 1), { 'aria-label': 'Step back' });
  const forward = button(icon('forward'), () => playback.goTo(playback.seq + 1), { 'aria-label': 'Step forward' });
  const play = button('', () => (playback.mode === 'playing' ? playback.goTo(playback.seq) : playback.play()));
  const now = button('Now', () => playback.toPresent());
  const follow = button('Follow', () => changeSetting('follow', !setting('follow')), { title: SETTINGS.follow.title });
  fill(byId('replay'), back, play, forward, slider, now, follow);

  const draw = () => {
    const { seq, isWhole } = match.timeline;
    const isPlaying = playback.mode === 'playing';
    slider.max = String(seq);
    slider.value = String(playback.seq);
    slider.setAttribute('aria-valuetext', `Turn ${playback.view.turn}, step ${playback.seq} of ${seq}`);
    slider.disabled = back.disabled = play.disabled = !isWhole;
    forward.disabled = now.disabled = playback.isPresent;
    follow.setAttribute('aria-pressed', String(setting('follow')));
    if (play.getAttribute('aria-label') === (isPlaying ? 'Pause' : 'Replay')) return;
    play.setAttribute('aria-label', isPlaying ? 'Pause' : 'Replay');
    fill(play, icon(isPlaying ? 'pause' : 'play'));
  };
  follow.addEventListener('click', draw);
  for (const signal of [match.changed, match.recalled, playback.moved]) signal.on(draw);
  draw();
}
