/** @type {Record<string, Record<string, string>>} */
export const liveries = {
  blue: { swords: '#3d86f5', pikes: '#79b8ff', archers: '#6fe6e0', riders: '#b9a8ff', healers: '#ffffff', ogres: '#3d86f5' },
  red: { swords: '#e8402f', pikes: '#ff8570', archers: '#ffb454', riders: '#ff7ab8', healers: '#ffe9d6', ogres: '#9c1f3a' },
};

/** The side of every sprite, in pixels. @param {number} scale */
export const spriteSize = (scale) => Math.ceil(2.6 * scale);

const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(128, 128).getContext('2d', { willReadFrequently: true }));

/** @type {Record<string, () => void>} each as it faces east */
const arms = {
  swords: () => pen.arc(0, 0, 0.78, -0.9, 0.9),
  pikes: () => pen.rect(-0.5, 0.3, 1.75, 0),
  archers: () => pen.arc(0.25, 0, 0.62, -1.2, 1.2),
  riders: () => pen.rect(0, 0.3, 1.25, 0),
  healers: () => {},
  ogres: () => pen.rect(0.3, 0.6, 0.8, 0.15),
};

/**
 * One soldier's picture, at a scale.
 * @param {{faction: string, kind: string, facing: number, selected: boolean}} look
 * @param {number} scale
 */
export function sprite({ faction, kind, facing, selected }, scale) {
  const size = spriteSize(scale);
  pen.reset();
  pen.setTransform(scale, 0, 0, scale, size / 2, size / 2);
  pen.rotate(facing * Math.PI / 3);
  const radius = { ogres: 0.98, archers: 0.54, healers: 0.54 }[kind] ?? 0.62;
  pen.fillStyle = liveries[faction][kind];
  pen.strokeStyle = selected ? '#fff36b' : 'rgb(10 12 16 / 75%)';
  pen.lineWidth = selected ? 0.42 : 0.26;
  pen.ellipse(0, 0, kind === 'riders' ? 0.95 : radius, kind === 'riders' ? 0.5 : radius, 0, 0, 2 * Math.PI);
  pen.stroke();
  pen.fill();
  pen.beginPath();
  pen.strokeStyle = kind === 'archers' ? '#5b3a1c' : '#e6e6df';
  pen.lineWidth = 0.13;
  arms[kind]();
  pen.stroke();
  return pen.getImageData(0, 0, size, size);
}
