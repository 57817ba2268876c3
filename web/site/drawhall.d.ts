// What `src/worker` exports. Packaging the site writes the script itself.

export default function load(): Promise<unknown>;

export class Application {
  constructor(seed: Uint8Array);
  set_font(font: Uint8Array): void;
  answer(method: string, address: string, language: string, today: string, body: Uint8Array): Reply;
}

export class Reply {
  status: number;
  headers: string;
  body: Uint8Array<ArrayBuffer>;
  has_missed_font: boolean;
  free(): void;
}
