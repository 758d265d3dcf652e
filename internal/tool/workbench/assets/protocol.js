// The shapes of what the server sends. The Go types of the same names say what the fields mean.

/** @typedef {[number, number]} Hex */
/** @typedef {{left: number, top: number, right: number, bottom: number, scale: number}} Viewport */
/** @typedef {{id: number, label: string, faction: string}} Member */
/** @typedef {{name: string, team: string, survivors: number}} Faction */
/** @typedef {{id: number, name: string, at: Hex, present: boolean}} Found */

/** @typedef {{kind: 'file' | 'stock' | 'upload', name: string, path?: string}} Origin */
/** @typedef {{file: string, path: string, stock: {name: string, about: string}[], max_upload: number, schema: import('./schema.js').Schema}} Welcome */
/** @typedef {{saved: Record<string, string> | null, unsaved: object | null, edits?: {label: string}[], orders?: {tick: number}[]}} Work */
/** @typedef {{file: string, line: number, base: string, mine: string, theirs: string}} Conflict */
/** @typedef {{field: string, cause: string}} Mistake */
/** @typedef {{radius?: number, columns?: number, rows?: number}} Size */
/** @typedef {import('./schema.js').Fields} Fields */
/** @typedef {{entry: string[], file: string, own: Fields, inherited: Fields, beneath: Fields}} Form */
/** @typedef {{field: string, value: string, step: string, is_formula?: boolean}} Figure */
/** @typedef {{id: string, name: string, action: string, channels?: string[], reach?: string[], figures: Figure[]}} Skill */
/**
 * @typedef {{skills: Skill[], archetypes: string[], conditions: string[], tags: string[], actions: string[],
 *   scopes: string[], tests: {kind: string, takes: string}[], channels: string[], ladder: string[],
 *   ids: Record<string, string[]>, entries: Record<string, string[]>, zones: string[], squads: string[],
 *   terrain: Record<string, {symbol?: string, cost?: number | string}> | null,
 *   orders: {tick?: number, squad: string, order: string, at?: Hex}[]}} Catalogue
 */
/**
 * @typedef {{revision: number, origin: Origin, watched: boolean, replay: boolean, first: number, seed: string,
 *   radius: number, catalogue: Catalogue, work: Work, can_undo: boolean, can_redo: boolean,
 *   problems: string[], warnings: string[], notice: string, saves: boolean, size: Size, inside?: number[], diff: string,
 *   clash: {conflicts: Conflict[], problems: string[]} | null, renumbered?: Record<number, number>, fingerprint: string}} Document
 */

/** @typedef {{tick: number, source: number, target: number, skill: string, beat: number}} Blow */
/** @typedef {{kind: string, name: string, holder?: number, value: number, text: string, stacks?: number, formula?: string, values?: string}} Term */
/**
 * @typedef {{source: number, target: number, skill: string, beat: number, chance: number, damage: number, blow?: number,
 *   most_chance?: number, most_damage?: number, outcome?: string, chance_terms: Term[] | null, damage_terms: Term[] | null}} Account
 */
/** @typedef {{account: Account, tick: number, source: Member, target: Member, cause?: string, chain?: (Line & {depth: number})[], links?: number}} Accounted */

/**
 * @typedef {Member & {at: Hex, from?: Hex, hp: number, max_hp: number, stamina: number, max_stamina: number,
 *   conditions?: string[], player?: boolean, stacks?: Record<string, number>, resources?: Resource[], facing?: string, squad?: string}} Piece
 */
/** @typedef {{name: string, value: number, max: number}} Resource */
/** @typedef {{owner: number, action: string, from: Hex, to: Hex, aim?: Hex, left: number}} Intent */
/** @typedef {{kind: string, outcome?: string, at: Hex, amount?: number, blow?: Blow}} Mark */
/** @typedef {{from: Hex, to: Hex, range: string}} Link */
/** @typedef {{dots?: number[], grain: number, pieces?: Piece[], intents?: Intent[], marks?: Mark[], engagements?: Link[]}} Board */

/** @typedef {{type: string, who: Member, text: string, blow?: Blow}} Line */
/** @typedef {{tick: number, lines: Line[], totals?: {events: number, attacks: number, damage: number, deaths: number}}} Page */

/**
 * @typedef {{skill: string, action: string, channels?: string[], start: number, end: number, left: number,
 *   target?: string, commanded?: boolean, results?: Mark[]}} Card
 */
/** @typedef {{who: Member, last: Card[], coming: Card[]}} Timeline */
/** @typedef {{slot: number, skill: string, status: string, reason?: string, text: string, formula?: object}} Verdict */
/** @typedef {{skill: string, ranges: string[]}} Reach */
/** @typedef {{range: string, pressure: number, control: number, opponent: Member, own: Reach[], theirs: Reach[]}} Duel */
/**
 * @typedef {Piece & {present: boolean, listed: boolean, archetype: string, balance: number, decided?: number, duels: Duel[], timelines: Timeline[],
 *   explanation?: {reason?: string, text?: string, slots: Verdict[] | null}, life?: {arrives: number, ends?: number, leaves?: boolean},
 *   stats?: {name: string, base: number, value: number}[], stored?: {condition: string, ticks?: number}[], place?: Hex, formulas?: Formula[]}} Focus
 */
/**
 * @typedef {{slot?: number, condition?: string, field: string, formula: string, against?: string, result: {low: number, high: number},
 *   is_test?: boolean, values: {name: string, value: number, is_test?: boolean}[]}} Formula
 */

/** @typedef {{test: string, value?: string | number, skill?: string, action?: string, not?: boolean}} Test */
/** @typedef {Partial<Test> & {scope: string, tests?: Test[]}} Trigger */
/**
 * @typedef {{enabled?: boolean, triggers?: Trigger[], target?: string, at?: Hex, criterion?: string,
 *   filter?: Test[] | Test, behavior?: string, start?: number, if?: string, where?: string, prefer?: string | number}} Settings
 */
/** @typedef {{value: string, refusal?: string}} Option */
/**
 * @typedef {{id: number, skill: string, enabled: boolean, settings: Settings, targets: Option[], criteria: Option[],
 *   behaviors: Option[], starts: Option[], add_trigger: string, add_filter: string, duplicate: string,
 *   remove: string}} EditableSlot
 */
/** @typedef {{at: Hex, hp: number, arrives: number, alone: boolean, sharers: string, own_list: boolean, slots: EditableSlot[], inventory: Option[]}} Editor */

/** @typedef {{slot: number, skill: string, target?: number, at?: Hex, start?: number}} Play */
/** @typedef {{slot: number, skill: string, refusal?: string, aimable?: boolean}} Playable */
/**
 * @typedef {{card: {at: Hex}, stamina: number, stamina_left: number, cooldown: number, overlaps: {skill: string}[] | null,
 *   ranges: {opponent: number, present: string, projected: string}[] | null, attacks: Account[] | null,
 *   costs?: Resource[], effects?: {skill: string, text: string}[]}} Preview
 */
/**
 * @typedef {{cards: Playable[], refusal?: string, beats?: string[], targets?: (Member & {refusal?: string})[],
 *   preview?: Preview, ghost?: Card, labels?: Record<number, string>, failures?: Line[], uncertain?: boolean}} Hand
 */

/**
 * @typedef {{revision: number, tick: number, ended: boolean, outcome: string, winner: string, fault?: string,
 *   factions: Faction[], extent: Viewport, walls: number[], board: Board, roster: Piece[],
 *   log: {pages: Page[], partial: boolean, earlier?: number}, focus?: Focus, editor?: Editor, hand?: Hand, form?: Form, uneditable?: string,
 *   ground: {terrain: Record<string, number[]> | null, changed?: {at: Hex, terrain?: string, wall?: boolean}[]},
 *   squads?: {name: string, members: number, order: string, at: Hex}[]}} Frame
 */

/** @typedef {{tick: number, hp: number[]}} Sample */
/** @typedef {{outcome: string, winner: string, ticks: number, factions: Faction[], hash: string, refused: number, curve: Sample[]}} Forecast */
/** @typedef {{count: number, listed?: {who: Member, before?: string[], after?: string[]}[]}} Differences */
/** @typedef {{setup: Differences, parted: boolean, tick: number, deeds: Differences, odds_tick?: number, rerolled: boolean}} Change */
/** @typedef {{revision: number, cause: string, change: Change | null, after: Forecast | null, before: Forecast | null}} Outlook */

export {};
