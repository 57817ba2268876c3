// What `src/worker` exports. Packaging the site writes the script itself.

export default function load(): Promise<unknown>;

export class Application {
  constructor(seed: Uint8Array, night_name: string | undefined);
  answer(head: string, body: Uint8Array): Reply;
  forget(): void;
  revision(): number | undefined;
  new_wait(): number | undefined;
  call_awaited_ball(): void;
}

export class Reply {
  status: number;
  headers: string;
  body: Uint8Array<ArrayBuffer>;
  free(): void;
}
