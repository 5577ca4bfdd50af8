import {
  FileText,
  Fingerprint,
  Image,
  type LucideIcon,
  Mail,
  Mic,
  ScrollText,
  User,
  Zap,
} from "lucide-react";
import type { ComponentProps } from "react";
import type { PaperKind } from "../../../generated/casefile";
import { artUrl } from "../../../kit/game";
import { useCasefile } from "../context";
import type { Document } from "../dossier";
import { Row } from "../Row";
import { labelOf } from "../wording";

const icons: Partial<Record<PaperKind, LucideIcon>> = {
  person: User,
  questioning: Mic,
  report: FileText,
  picture: Image,
  match: Fingerprint,
  plot: Mail,
  confrontation: Zap,
};

type Props = Partial<ComponentProps<typeof Row>> & { document: Document };

export function DocumentRow({ document: { key, paper, caseTitle }, ...rest }: Props) {
  const { scene, go } = useCasefile();
  const Icon = icons[paper.kind] ?? ScrollText;
  return (
    <Row
      badge={
        paper.picture ? <img src={artUrl(paper.picture)} alt="" /> : (paper.lead ?? <Icon aria-hidden />)
      }
      title={paper.title}
      about={caseTitle === scene.title ? labelOf(paper) : `${labelOf(paper)} · ${caseTitle}`}
      onClick={() => go.toPage({ key })}
      {...rest}
    />
  );
}
