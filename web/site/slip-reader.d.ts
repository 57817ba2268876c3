// What `src/photo_worker` exports. Packaging the site writes the script itself. Each refusal is thrown as JSON.

export default function load(): Promise<unknown>;

export class SlipReader {
  static files(): string;
  static question(site: string, is_chinese: boolean): string;
  constructor(finder: Uint8Array, reader: Uint8Array, is_chinese: boolean);
  read(name: string, bytes: Uint8Array, game: string, is_chinese: boolean): string;
}
