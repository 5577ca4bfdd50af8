import clsx from "clsx";
import { ImagePlus, X } from "lucide-react";
import { useState } from "react";
import { IconButton } from "../../kit/Button";
import { toastError } from "../../kit/Toasts";
import { useDesk } from "../editor/desk";
import { pictureUrl, preparePicture, withoutIfUnused } from "../files/pictures";
import type { Spot } from "../files/spot";
import { Field, type FieldProps } from "./Field";
import styles from "./Forms.module.css";

/** Adds a picture to the draft, and has `use` name it in the same step. */
export function useAddPicture() {
  const { session, work } = useDesk();
  return async (file: File, use: (path: string) => void) => {
    const { path, content } = await preparePicture(file, () => session.state.get().files, work.folder);
    work.change((files) => ({ ...files, [work.folder + path]: content }));
    use(path);
  };
}

type Props = FieldProps & { at: Spot; onChange?: (path: string) => void };

export function Picture({ at, onChange = (path) => at.set(path), ...field }: Props) {
  const { work } = useDesk();
  const add = useAddPicture();
  const [isOver, setOver] = useState(false);
  const shown = at.isSet ? work.findFile(at.text) : undefined;
  const use = (path: string) => {
    onChange(path);
    work.change((files) => withoutIfUnused(files, shown));
  };
  return (
    <Field spot={at.id} narrow {...field}>
      <div className={clsx(styles.picture, isOver && styles.over)}>
        {shown ? (
          <img src={pictureUrl(work.files, shown)} alt="" />
        ) : (
          <span className="muted">
            <ImagePlus aria-hidden /> Drop or choose
          </span>
        )}
        <input
          type="file"
          accept="image/*"
          aria-label={field.label}
          onDragEnter={() => setOver(true)}
          onDragLeave={() => setOver(false)}
          onDrop={() => setOver(false)}
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) add(file, use).catch(toastError);
            target.value = "";
          }}
        />
        {at.isSet && (
          <IconButton tone="plain" icon={X} label={`Remove ${field.label}`} onClick={() => use("")} />
        )}
      </div>
    </Field>
  );
}
