import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import styles from "./Button.module.css";

type Props = ComponentProps<"button"> & {
  tone?: "primary" | "plain" | "quiet";
  icon?: LucideIcon;
};

export function Button({ tone = "plain", icon: Icon, className, children, ...rest }: Props) {
  return (
    <button type="button" className={clsx(styles.button, styles[tone], className)} {...rest}>
      {Icon && <Icon size={20} aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ label, className, ...rest }: Props & { icon: LucideIcon; label: string }) {
  return (
    <Button
      tone="quiet"
      aria-label={label}
      title={label}
      className={clsx(styles.square, className)}
      {...rest}
    />
  );
}
