// The server makes this module from locales/pages.

export type Part = string | { name: string; cases?: Record<string, Part[]> };
declare const dictionary: Record<"en" | "zh", Record<string, Part[]>>;
export default dictionary;
