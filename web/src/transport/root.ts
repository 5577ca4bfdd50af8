const script = import.meta.url;

/** The address of the folder that the client is served from. Its scripts are one level below that. */
export const root = new URL(import.meta.env.DEV ? "/" : "..", script);

export const fileUrl = (name: string) => root.pathname + name;
