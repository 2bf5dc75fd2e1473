import { Download, Maximize2, ZoomIn, ZoomOut } from "lucide-react";
import { memo, type ReactElement, type RefObject } from "react";
import { IconButton } from "../../components/IconButton.tsx";
import { Menu } from "../../components/Menu.tsx";
import { text } from "../../messages/text.ts";
import { ZOOM_STEP } from "../interaction/use-zoom.ts";
import type { Zoom } from "../interaction/zooming.ts";

export type ImageFormat = "svg" | "png";

/** These are refs, so that a new picture does not render the buttons again. */
interface ChartButtonsProps {
  zoomRef: RefObject<Zoom | undefined>;
  downloadRef: RefObject<((format: ImageFormat) => void) | null>;
}

const words = text.timeline;

export const ChartButtons = memo(function ChartButtons({ zoomRef, downloadRef }: ChartButtonsProps): ReactElement {
  return (
    <div className="zoom-buttons">
      <IconButton icon={ZoomOut} label={words.zoomOut} onClick={() => zoomRef.current?.scaleBy(1 / ZOOM_STEP)} />
      <IconButton icon={ZoomIn} label={words.zoomIn} onClick={() => zoomRef.current?.scaleBy(ZOOM_STEP)} />
      <IconButton icon={Maximize2} label={words.fit} onClick={() => zoomRef.current?.reset()} />
      <Menu
        items={[
          [words.asSvg, () => downloadRef.current?.("svg")],
          [words.asPng, () => downloadRef.current?.("png")],
        ]}
      >
        <IconButton icon={Download} label={words.download} />
      </Menu>
    </div>
  );
});
