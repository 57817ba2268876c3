// What passes between a page and its worker.

export type Head = { method: string; address: string; language: string; has_key: boolean; retry_key: string | null };
export type Asked = { id: number; head: Head; body: ArrayBuffer };
export type Answered = { id: number; status: number; headers: [string, string][]; body: ArrayBuffer };
/** "changed" is about the night's state. After "failed", the application's memory can't be trusted. */
export type Told = Answered | "changed" | "failed";
