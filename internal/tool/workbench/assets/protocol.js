// The shapes of what the server sends. The Go types of the same names say what the fields mean.

/** @typedef {[number, number]} Hex */
/** @typedef {{left: number, top: number, right: number, bottom: number, scale: number}} Viewport */
/** @typedef {{id: number, label: string, faction: string}} Member */
/** @typedef {{name: string, team: string, survivors: number}} Faction */
/** @typedef {{id: number, name: string, at: Hex}} Found */

/** @typedef {{kind: 'file' | 'stock' | 'upload', name: string}} Origin */
/** @typedef {{file: string, stock: {name: string, about: string}[], max_upload: number}} Welcome */
/** @typedef {{edits?: {label: string}[], orders?: {tick: number}[]}} Work */
/** @typedef {{field: string, value: string, step: string}} Figure */
/** @typedef {{id: string, name: string, action: string, channels?: string[], reach?: string[], figures: Figure[]}} Skill */
/**
 * @typedef {{skills: Skill[], archetypes: string[], conditions: string[], tags: string[], actions: string[],
 *   scopes: string[], tests: {kind: string, takes: string}[], channels: string[], ladder: string[]}} Catalogue
 */
/**
 * @typedef {{revision: number, origin: Origin, watched: boolean, replay: boolean, first: number, seed: string,
 *   radius: number, catalogue: Catalogue, work: Work, can_undo: boolean, can_redo: boolean,
 *   problems: string[], warnings: string[], notice: string}} Document
 */

/** @typedef {{tick: number, source: number, target: number, skill: string, beat: number}} Blow */
/** @typedef {{kind: string, name: string, holder?: number, value: number, text: string}} Term */
/**
 * @typedef {{source: number, target: number, skill: string, beat: number, chance: number, damage: number,
 *   outcome?: string, chance_terms: Term[] | null, damage_terms: Term[] | null}} Account
 */
/** @typedef {{account: Account, tick: number, source: Member, target: Member}} Accounted */

/**
 * @typedef {Member & {at: Hex, from?: Hex, hp: number, max_hp: number, stamina: number, max_stamina: number,
 *   conditions?: string[], player?: boolean}} Piece
 */
/** @typedef {{owner: number, action: string, from: Hex, to: Hex, aim?: Hex, left: number}} Intent */
/** @typedef {{kind: string, outcome?: string, at: Hex, amount?: number, blow?: Blow}} Mark */
/** @typedef {{from: Hex, to: Hex, range: string}} Link */
/** @typedef {{dots?: number[], grain: number, pieces?: Piece[], intents?: Intent[], marks?: Mark[], engagements?: Link[]}} Board */

/** @typedef {{type: string, who: Member, text: string, blow?: Blow}} Line */
/** @typedef {{tick: number, lines: Line[], totals?: {events: number, attacks: number, damage: number, deaths: number}}} Page */

/**
 * @typedef {{skill: string, action: string, channels?: string[], start: number, end: number, left: number,
 *   target?: string, commanded?: boolean, result?: Mark}} Card
 */
/** @typedef {{who: Member, last: Card[], coming: Card[]}} Timeline */
/** @typedef {{slot: number, skill: string, status: string, reason?: string, text: string}} Verdict */
/** @typedef {{skill: string, ranges: string[]}} Reach */
/** @typedef {{range: string, pressure: number, control: number, opponent: Member, own: Reach[], theirs: Reach[]}} Duel */
/**
 * @typedef {Piece & {present: boolean, archetype: string, balance: number, decided?: number, duels: Duel[], timelines: Timeline[],
 *   explanation?: {reason?: string, text?: string, slots: Verdict[] | null}}} Focus
 */

/** @typedef {{test: string, value?: string | number, skill?: string, action?: string, not?: boolean}} Test */
/** @typedef {Partial<Test> & {scope: string, tests?: Test[]}} Trigger */
/**
 * @typedef {{enabled?: boolean, triggers?: Trigger[], target?: string, at?: Hex, criterion?: string,
 *   filter?: Test[] | Test, behavior?: string, start?: number}} Settings
 */
/** @typedef {{value: string, refusal?: string}} Option */
/**
 * @typedef {{id: number, skill: string, enabled: boolean, settings: Settings, targets: Option[], criteria: Option[],
 *   behaviors: Option[], starts: Option[], add_trigger: string, add_filter: string, duplicate: string,
 *   remove: string}} EditableSlot
 */
/** @typedef {{at: Hex, hp: number, arrives: number, alone: boolean, sharers: string, slots: EditableSlot[], inventory: Option[]}} Editor */

/** @typedef {{slot: number, skill: string, target?: number, at?: Hex, start?: number}} Play */
/** @typedef {{slot: number, skill: string, refusal?: string, aimable?: boolean}} Playable */
/**
 * @typedef {{card: {at: Hex}, stamina: number, stamina_left: number, cooldown: number, overlaps: {skill: string}[] | null,
 *   ranges: {opponent: number, present: string, projected: string}[] | null, attacks: Account[] | null}} Preview
 */
/**
 * @typedef {{cards: Playable[], refusal?: string, beats?: string[], targets?: (Member & {refusal?: string})[],
 *   preview?: Preview, ghost?: Card, labels?: Record<number, string>}} Hand
 */

/**
 * @typedef {{revision: number, tick: number, ended: boolean, outcome: string, winner: string, fault?: string,
 *   factions: Faction[], extent: Viewport, walls: number[], board: Board, roster: Piece[],
 *   log: {pages: Page[], partial: boolean}, focus?: Focus, editor?: Editor, hand?: Hand}} Frame
 */

/** @typedef {{tick: number, hp: number[]}} Sample */
/** @typedef {{outcome: string, winner: string, ticks: number, factions: Faction[], hash: string, refused: number, curve: Sample[]}} Forecast */
/** @typedef {{count: number, listed?: {who: Member, before?: string[], after?: string[]}[]}} Differences */
/** @typedef {{setup: Differences, parted: boolean, tick: number, deeds: Differences, odds_tick?: number, rerolled: boolean}} Change */
/** @typedef {{revision: number, cause: string, change: Change | null, after: Forecast | null, before: Forecast | null}} Outlook */

export {};
