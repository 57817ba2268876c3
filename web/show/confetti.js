// Confetti from two cannons, and then from above. Lengths are in hundredths of the stage's width, from its centre.

const between = (/** @type {number} */ least, /** @type {number} */ most) => least + Math.random() * (most - least);

/** @param {string[]} colours */
export function confetti(colours) {
  const piece = (/** @type {unknown} */ _, /** @type {number} */ place) => {
    const [side, isFired, angle, speed] = [place % 2 ? 1 : -1, place < 220, between(0.55, 1.4), between(40, 150)];
    return {
      x: isFired ? side * 50 : between(-50, 50),
      y: isFired ? 28 : between(-70, -32),
      across: isFired ? -side * speed * Math.cos(angle) : 0,
      down: isFired ? -speed * Math.sin(angle) : 0,
      spin: between(0, 7),
      flutter: between(4, 11),
      size: between(0.5, 1.1),
      colour: colours[place % colours.length],
    };
  };
  let pieces = Array.from({ length: 380 }, piece);

  /**
   * Moves it on and draws it. Says whether any is left.
   * @param {CanvasRenderingContext2D} pen
   * @param {number} seconds since the last frame
   * @param {number} unit in pixels
   */
  return (pen, seconds, unit) => {
    const [drag, { width, height }] = [Math.exp(-2.2 * seconds), pen.canvas];
    pieces = pieces.filter(({ y }) => (y - 2) * unit < height / 2);
    pen.globalAlpha = 1;
    for (const own of pieces) {
      own.across *= drag;
      own.down = own.down * drag + (20 + own.flutter * 1.5) * seconds;
      own.spin += own.flutter * seconds;
      own.x += (own.across + 3 * Math.sin(own.spin / 2)) * seconds;
      own.y += own.down * seconds;
      const [long, short, angle] = [own.size * unit, own.size * unit * 0.6 * Math.cos(own.spin), own.spin / 3];
      const [a, b] = [Math.cos(angle), Math.sin(angle)];
      pen.setTransform(a * long, b * long, -b * short, a * short, width / 2 + own.x * unit, height / 2 + own.y * unit);
      pen.fillStyle = own.colour;
      pen.fillRect(-0.7, -0.7, 1.4, 1.4);
    }
    return pieces.length > 0;
  };
}
