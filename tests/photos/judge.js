// Has the program read a photo, and compares that with what the slip says.

const two = (number) => String(number).padStart(2, "0");

/** In the plain form, like `18 25#17 19 20 22+04 08 x2`. */
function written({ pools, terms }) {
  const pool = ({ balls }) => {
    const [bankers, others] = [balls.filter(Array.isArray).flatMap(([ball]) => ball), balls.filter(Number.isInteger)];
    return [bankers, others]
      .filter((own) => own.length)
      .map((own) => own.map(two).join(" "))
      .join("#");
  };
  return `${(pools ?? []).map(pool).join("+")} ${terms}`.trim();
}

/** `address` is that of a running home page, with its token. The answer is for all the photo's slips together. */
export async function judge(address, name, bytes, { game, draw, bets, codes = [] }) {
  const [origin, token] = address.split("/#token=");
  const post = async (path, body) =>
    (await fetch(origin + path, { method: "POST", body, headers: { Authorization: `Bearer ${token}` } })).json();
  const reply = await post(`/do/photo/read/powerball?${new URLSearchParams({ name })}`, bytes);
  const [slips, good, questions] = reply.error ? [[], [], [reply.error]] : [reply, [], []];
  for (const slip of slips) {
    const { tickets } = await post("/do/check", JSON.stringify({ game: slip.game, tickets: [{ name, ...slip }] }));
    good.push(...tickets.good);
    questions.push(...[...tickets.readings[0].questions, ...tickets.bad].map(({ text }) => text));
  }
  const read = good.map(written);
  const isRight =
    slips.every((slip) => slip.game === game) &&
    read
      .flatMap((own) => own.split(" "))
      .sort()
      .join() ===
      [...bets, ...codes]
        .flatMap((own) => own.split(" "))
        .sort()
        .join() &&
    good.every((line) => line.draws?.includes(draw));
  const linesRight = bets.filter((bet) =>
    read.some((own) => own === bet || own.replace(/ [A-Z]{4}\d{5}/, "") === bet),
  ).length;
  return { slips, read, linesRight, isRight: isRight && linesRight === bets.length, questions };
}
