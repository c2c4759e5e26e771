// What the browser keeps. Storage may be full or forbidden; what it refuses is held here for as long as the page lasts.

/** Undefined if it throws. */
export function attempt<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

class Store {
  private readonly refused = new Map<string, string>();

  /** Even to name the browser's storage can throw. */
  constructor(private readonly storage: () => Storage) {}

  get(key: string): string | undefined {
    return this.refused.get(key) ?? attempt(() => this.storage().getItem(key)) ?? undefined;
  }

  set(key: string, text: string): void {
    this.refused.set(key, text);
    this.flush();
  }

  remove(key: string): void {
    this.refused.delete(key);
    attempt(() => this.storage().removeItem(key));
    this.flush();
  }

  keys(prefix: string): string[] {
    const all = new Set([...(attempt(() => Object.keys(this.storage())) ?? []), ...this.refused.keys()]);
    return [...all].filter((key) => key.startsWith(prefix));
  }

  /** Whether any key with this start would be lost with the page. */
  hasRefused(prefix: string): boolean {
    return [...this.refused.keys()].some((key) => key.startsWith(prefix));
  }

  private flush(): void {
    for (const [key, text] of this.refused)
      attempt(() => {
        this.storage().setItem(key, text);
        this.refused.delete(key);
      });
  }
}

/** All tabs share it. */
export const lasting = new Store(() => localStorage);
/** It survives a reload, and goes when the tab closes. */
export const ofThisTab = new Store(() => sessionStorage);
