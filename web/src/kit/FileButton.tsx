import { Upload } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Button } from "./Button";

/** Asks for a file from this device. */
export function FileButton({ onFile, children }: { onFile: (file: File) => void; children: ReactNode }) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={Upload} onClick={() => picker.current?.click()}>
        {children}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onFile(file);
          // So that the same file, once mended, can be chosen again.
          target.value = "";
        }}
      />
    </>
  );
}
