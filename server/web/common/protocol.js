// The protocol's values as types. docs/protocol.md says what they mean.

/**
 * @typedef {[number, number]} Point
 * @typedef {string | number | boolean} Scalar
 * @typedef {'open' | 'playing' | 'over'} Status
 * @typedef {{ rule: string, text: string }} Ruling
 * @typedef {{ winner: string, why: string }} Result
 */

/**
 * @typedef {{ kind: 'square', rows: number, columns: number }} SquareGeometry
 * @typedef {{ kind: 'hex', rows: number, columns: number, lower: 'even' | 'odd', row_labels: string[],
 *   column_labels: string[] }} HexGeometry
 * @typedef {{ kind: 'area', width: number, height: number }} AreaGeometry
 * @typedef {SquareGeometry | HexGeometry | AreaGeometry} Geometry
 * @typedef {{ terrain: string, features?: string[], name?: string, notes?: string[], row?: number, column?: number,
 *   shapes?: { kind: string, outline: Point[] }[], centre?: Point, outline?: Point[], neighbours?: string[] }} Place
 * @typedef {{ between: [string, string], kind: string, name?: string }} Edge
 * @typedef {{ kind: string, name: string, side?: string, places: string[] }} Region
 * @typedef {{ title: string, symbol: string, color: string }} LegendEntry
 * @typedef {{ terrain: Record<string, LegendEntry>, borders: Record<string, LegendEntry>,
 *   links: Record<string, LegendEntry>, place_marks?: Record<string, LegendEntry>,
 *   pieces: Record<string, { title: string }>, marks: Record<string, { title: string }> }} Legend
 * @typedef {{ title: string, columns: string[], rows: string[][], notes: string[] }} Sheet
 * @typedef {Sheet & { id: string, provenance: string }} Chart
 * @typedef {{ id: string, title: string, color: string }} Side
 * @typedef {{ id: string, side: string, title: string, under?: string, pieces: string[] }} Formation
 * @typedef {{ text: string, side?: string, turn?: number, phase?: string, kind?: string }} Tip
 * @typedef {{ id: string, title: string, briefing: string, options?: Record<string, Scalar>, tips?: Tip[] }} Scenario
 * @typedef {{ game: string, title: string, options: Record<string, Scalar>, scenario: Scenario, sides: Side[],
 *   provenance: string, custom_data?: string[], formations: Formation[], geometry: Geometry,
 *   places: Record<string, Place>, borders: Edge[], links: Edge[], regions: Region[], legend: Legend,
 *   charts: Chart[] }} Board
 */

/**
 * @typedef {{ side: string, name: string, label: string, kind: string, face: string, at?: string, seen?: string,
 *   left?: string, level?: number, marks?: string[] }} Piece
 * @typedef {{ control?: string, marks?: string[], borders?: Record<string, string> }} PlaceState
 * @typedef {{ decision: number, kind: string, prompt: string, seats?: string[] }} Question
 * @typedef {{ side: string, role: string, own_role?: string, deputy?: true, ready?: true, computer?: true }} Seat
 * @typedef {{ by: string, kind: 'place' | 'arrow' | 'note', places: string[], text?: string, turn: number }} Plan
 * @typedef {{ from: string, text: string, turn: number }} Directive
 * @typedef {{ assigned?: Record<string, string>, under?: Record<string, string>,
 *   standing?: Record<string, Record<string, string>>, directives?: Record<string, Directive>,
 *   plans?: Record<string, Plan> }} Team
 * @typedef {{ by: string, kind: string, text: string, accept: string }} Proposal
 * @typedef {{ commitment: string, salts?: Record<string, string>, seed?: string }} Dice
 * @typedef {{ status: Status, result?: Result, turn: number, phase: string, waiting?: Record<string, Question>,
 *   draw?: string, proposal?: Proposal, paused?: true, pieces: Record<string, Piece>,
 *   places?: Record<string, PlaceState>, tracks?: Record<string, string | number>, seats: Record<string, Seat>,
 *   solitaire?: true, held?: true, team?: Team, dice: Dice }} View
 * @typedef {{ [field: string]: unknown }} Patch A JSON Merge Patch on a view.
 * @typedef {{ kind: string, text: string, rule?: string, dice?: number[], roll?: number, faces?: number,
 *   piece?: string, places?: string[] }} GameEvent
 * @typedef {{ seq: number, patch: Patch, events: GameEvent[] }} Step
 */

/**
 * @typedef {{ word: string, hint?: string, meta?: boolean }} Word
 * @typedef {{ words: Word[], complete: boolean, refusal?: { rule?: string, message: string } }} Options
 * @typedef {{ result: string, text: string, chance: string, probability: number }} Chance
 * @typedef {{ text: string, odds?: string, modifiers?: Ruling[], chances?: Chance[] }} Battle
 * @typedef {Battle & { order: string, route?: string[], cost?: string, battles?: Battle[],
 *   warnings?: Ruling[] }} Preview
 * @typedef {{ report: string, title: string, sheets: Sheet[], places: string[] }} Report
 */

/**
 * @typedef {{ kind: 'bank' | 'turn' | 'correspondence', terms: string, expiry: string, text: string, paused?: true,
 *   sides: Record<string, { left: number, running?: boolean }> }} Clock
 * @typedef {{ connected: string[], spectators?: number }} Presence
 * @typedef {'all' | 'team' | 'spectators'} Channel
 * @typedef {{ number: number, from: string, to: Channel, text: string }} Message
 * @typedef {{ by: string, match: string }} Rematch
 * @typedef {{ seq: number, view: View, audience: string, presence: Presence, absence: number, clock?: Clock,
 *   hints?: boolean, rematch?: Rematch }} Watch
 * @typedef {{ since: number, seq: number, summary?: string, events: GameEvent[], omitted: number,
 *   messages: Message[] }} CatchUp
 * @typedef {{ id: string, title: string, values: Scalar[], default: Scalar, house_rule?: boolean }} GameOption
 * @typedef {{ id: string, title: string, sides: string[], scenarios: Scenario[], options: GameOption[] }} Game
 * @typedef {{ match: string, game: string, scenario: string, private: boolean, seats: Record<string, Seat>,
 *   status: Status, turn: number, phase: string, waiting: string[], result?: Result, solitaire?: true, held?: true,
 *   side?: string, role?: string, spectators?: number, clock?: Clock, your_turn?: true }} Listing
 * @typedef {{ match: string, game: string, title: string, scenario: Scenario, options: Record<string, Scalar>,
 *   private: boolean, status: Status, seats: Record<string, Seat>, hints: boolean, clock?: Clock,
 *   commitment: string, custom_data?: string[], side?: string, role?: string }} Terms
 * @typedef {{ side: string, role: string, title: string, invite: string }} Invitation
 * @typedef {{ protocol: number, version: string, limits: Record<string, number>, commitment: string,
 *   sign_up?: 'open' | 'key' }} Hello
 * @typedef {{ name: string, token: string }} Login
 */

/**
 * What each method answers.
 * @typedef {{
 *   hello: Hello, register: Login, login: Login, games: { games: Game[], opponents: string[] },
 *   create: { match: string, invite?: string, invites?: Invitation[], warning?: string, custom_data?: string[] },
 *   invite: { invite: string, warning?: string }, invitations: { invites: Invitation[], warning?: string },
 *   join: { match: string, side: string, role: string, custom_data?: string[] }, terms: Terms,
 *   matches: { matches: Listing[], next?: string | number }, board: Board, watch: Watch,
 *   unwatch: { seq: number, view: View, audience: string }, options: Options, preview: Preview,
 *   order: { seq: number }, history: { steps: Step[], next?: number }, say: { number: number },
 *   messages: { messages: Message[], next?: number }, revoke: { revoked: number }, seat: { seq: number },
 *   unseat: { seq: number }, computer: { seq: number }, deputy: { seq: number }, command: { seq: number },
 *   ready: { seq: number }, start: { seq: number }, direct: { seq: number }, mark: { seq: number, mark: number },
 *   erase: { seq: number }, report: Report, catchup: CatchUp, read: object,
 *   rematch: { match: string, side: string, invite?: string }, notices: { on: boolean, available: boolean },
 *   rule: Ruling, hint: { order: string, reason: string }, export: object,
 *   password: object, logout: object, unregister: object,
 * }} Results
 */

/**
 * The parameters of each notification.
 * @typedef {{
 *   diff: Step & { match: string, audience: string }, chat: Message & { match: string },
 *   turn: { match: string, side: string }, presence: { match: string, presence: Presence },
 *   unwatched: { match: string, why: string }, clock: { match: string, clock: Clock },
 *   rematch: { match: string, by: string, next: string }, thinking: { match: string, side: string, percent: number },
 * }} Notices
 */

export {};
