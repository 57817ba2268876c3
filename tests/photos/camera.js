// Draws a made-up slip in a browser, and photographs it badly.

const FONTS = ["DejaVu Sans Mono", "DejaVu Sans", "Liberation Sans", "Liberation Mono"];

/** Each gives what differs from a good photo. */
export const MISHAPS = {
  none: () => ({}),
  turned: (roll) => ({ turn: roll.pick([90, 180, 270, roll.between(15, 345)]) }),
  tilted: (roll) => ({ tilt: [roll.between(-30, 30), roll.between(-25, 25)] }),
  creased: (roll) => ({ bend: roll.between(14, 26), hasFolds: true }),
  watermarked: () => ({ hasWatermarks: true }),
  small: (roll) => ({ size: roll.between(0.25, 0.35), turn: roll.between(-12, 12) }),
  dim: (roll) => ({ light: 0.55, blur: roll.between(1, 1.8), ink: "#555" }),
};

function rowHtml(row) {
  if (row === "-") return "<hr>";
  const sides = row
    .replace("!", "")
    .split("|")
    .map((side) => `<span>${side}</span>`)
    .join("");
  const balls = sides.replace(/\[(\d+)\]/g, '<i class="red">$1</i>').replace(/\{(\d+)\}/g, '<i class="blue">$1</i>');
  return `<p class="${row.startsWith("!") ? "large" : ""} ${/\|/.test(row) ? "parted" : ""}">${balls}</p>`;
}

function screen({ rows }, roll) {
  const [red, blue] = roll.pick([
    ["#e5312f", "#2a6fe0"],
    ["#f56c6c", "#409eff"],
  ]);
  const paint = roll.pick([
    (colour) => `background: ${colour}; color: #fff`,
    (colour) => `color: ${colour}; box-shadow: 0 0 0 2px ${colour}`,
    (colour) => `color: ${colour}`,
  ]);
  return `<style>
    body { margin: 40px; font: 38px "DejaVu Sans"; color: #333 }
    p { margin: 34px 0 } .parted { display: flex; justify-content: space-between } .large { font-size: 48px; text-align: center }
    i { display: inline-block; width: 84px; margin-right: 22px; border-radius: 50%; font: 42px/84px "Liberation Sans"; text-align: center }
    .red { ${paint(red)} } .blue { ${paint(blue)} }
  </style>${rows.map(rowHtml).join("")}`;
}

function paper(slips, roll, mishap) {
  const [{ isTight }] = slips;
  const {
    columns = 1,
    overlap = 0,
    turn = roll.between(-4, 4),
    tilt = [0, 0],
    size = 0.9,
    bend = 3,
    light = 1,
    blur = 0.6,
    ink = "#1c1a1e",
  } = mishap;
  const watermark = () =>
    `<b style="left: ${roll.between(0, 85)}%; top: ${roll.between(0, 90)}%; rotate: ${roll.between(-30, 30)}deg">${roll.upTo(69)}</b>`;
  const bars = Array.from(
    { length: 48 },
    () => `<u style="border-left: ${2 * roll.upTo(3)}px solid; margin-right: ${2 * roll.upTo(3)}px"></u>`,
  );
  const fold = (angle) =>
    `linear-gradient(${angle}deg, #0000 ${roll.between(30, 44)}%, #0005 46%, #fff3 46.3%, #0000 60%)`;
  const askew = () =>
    slips.length > 1
      ? `rotate: ${roll.between(-3, 3)}deg; margin: ${roll.between(15, 40)}px; margin-bottom: ${20 - overlap}px`
      : "";
  const sheet = ({ rows }) =>
    `<section style="${askew()}">${mishap.hasWatermarks ? Array.from({ length: 9 }, watermark).join("") : ""}
    ${rows.map(rowHtml).join("")}<footer>${bars.join("")}</footer></section>`;
  return `<style>
    body { display: grid; place-content: center; height: 100vh; margin: 0; overflow: hidden; perspective: 1800px;
      background: repeating-linear-gradient(${roll.between(0, 180)}deg, #6b4a2f, #8a6440 23px, #5d3f28 61px) }
    main { display: grid; grid-template-columns: repeat(${columns}, auto); align-items: center;
      transform: rotate(${turn}deg) rotateX(${tilt[0]}deg) rotateY(${tilt[1]}deg) scale(${size * (Math.abs(turn % 180) > 12 ? 1.7 : 2.05)}) }
    section { position: relative; width: 640px; padding: 40px 36px; overflow: hidden; color: ${ink};
      background: ${roll.pick(["#fbfaf5", "#fbe3e6", "#fbf6b8"])}; font: 25px/${isTight ? 0.9 : 1.2} "${roll.pick(FONTS)}";
      filter: url(#bend) blur(${blur / 2}px) brightness(${light}) }
    section::after { content: ""; position: absolute; inset: 0;
      background: ${mishap.hasFolds ? [fold(roll.between(-8, 8)), fold(roll.between(80, 100))] : "linear-gradient(70deg, #0003, #0000)"} }
    p { position: relative; min-height: 1em; margin: 3px 0; white-space: pre; text-align: center } hr { border-top: 2px dashed }
    .parted { display: flex; justify-content: space-between } .large { font-size: 34px; font-weight: ${roll.pick([400, 700])} }
    b { position: absolute; font: bold 90px "DejaVu Sans"; color: #f9a8bd }
    footer { display: flex; justify-content: center; height: 80px; margin-top: 18px }
  </style>
  <svg width="0" height="0" style="position: absolute"><filter id="bend">
    <feTurbulence type="fractalNoise" baseFrequency="0.003" numOctaves="1" seed="${roll.upTo(999)}"/>
    <feDisplacementMap in="SourceGraphic" scale="${2 * bend}" xChannelSelector="R" yChannelSelector="G"/>
  </filter></svg>
  <main>${slips.map(sheet).join("")}</main>`;
}

/** A JPEG file, or for an app's screen, a PNG file. */
export async function photograph(page, slip, roll, mishap = MISHAPS.none) {
  await page.setViewportSize(slip.isScreen ? { width: 1080, height: 2100 } : { width: 1500, height: 2000 });
  await page.setContent(slip.isScreen ? screen(slip, roll) : paper([slip], roll, mishap(roll)));
  return page.screenshot(slip.isScreen ? { type: "png" } : { type: "jpeg", quality: 70 });
}

/** A JPEG file of slips that lie on one table. Each may cover so many pixels of the one above it. */
export async function photographTogether(page, slips, roll, columns, overlap = 0) {
  await page.setViewportSize({ width: 1700 * columns, height: 1700 * Math.ceil(slips.length / columns) });
  await page.setContent(paper(slips, roll, { columns, overlap }));
  return page.screenshot({ type: "jpeg", quality: 70 });
}
