// The program's messages, as a player should see them.

/** With quotation marks where a terminal has backticks. */
export const plain = (message: string): string => message.replace(/`([^`\n]*)`/g, "“$1”");

export const capitalised = (words: string): string =>
  words.charAt(0).toUpperCase() + words.slice(1);
