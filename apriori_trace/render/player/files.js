// The host holds the user's files only for a while. If it has lost one, it gets that again, and is
// asked again.

import { Notice } from "./toast.js";

export class HostFiles {
  /** @type {{ digest: string, file: File } | null} */
  lastSent = null;

  /** @param {Host} host @param {(digest: string) => Promise<File | undefined>} kept */
  constructor(host, kept) {
    this.host = host;
    this.kept = kept;
  }

  /** @param {string} source Of a file that only the host has. */
  async fetchOriginal(source) {
    const file = await this.host.fetchFile?.({ place: "what=original", source });
    if (file) this.lastSent = { file, digest: new URLSearchParams(source).get("sum") ?? "" };
    return file;
  }

  /** Give a file to the host. @param {File} file @returns Its digest. */
  async send(file) {
    if (this.lastSent?.file !== file)
      this.lastSent = { file, digest: (await this.host.holdFile?.(file)) ?? "" };
    return this.lastSent.digest;
  }

  /** @param {Asked} asked */
  async fetchSlides(asked) {
    const slides = await this.host.fetchSlides(asked);
    return (await this.restore(slides[0].missing)) ? this.host.fetchSlides(asked) : slides;
  }

  /** @param {Asked} asked */
  async fetchFile(asked) {
    try {
      return await this.host.fetchFile?.(asked);
    } catch (error) {
      if (error instanceof Notice && (await this.restore(error.cause)))
        return this.host.fetchFile?.(asked);
      throw error;
    }
  }

  /** @param {unknown} digest Of a file that the host has lost. @returns Whether it has it again. */
  async restore(digest) {
    const last = this.lastSent;
    const file = digest && (last?.digest === digest ? last.file : await this.kept(String(digest)));
    if (file instanceof File) await this.host.holdFile?.(file);
    return file instanceof File;
  }

  forget() {
    this.lastSent = null;
    return this.host.forgetFiles?.();
  }
}
