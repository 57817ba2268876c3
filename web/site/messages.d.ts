// What passes between a page and its worker.

export type Asked = { id: number; method: string; path: string; language: string; body: ArrayBuffer };
export type Answered = { id: number; status: number; headers: [string, string][]; body: ArrayBuffer };
