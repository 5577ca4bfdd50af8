import "@xyflow/react/dist/base.css";
import {
  Background,
  ConnectionLineType,
  ConnectionMode,
  type Edge,
  ReactFlow,
  ReactFlowProvider,
  useNodesState,
  useReactFlow,
} from "@xyflow/react";
import { Maximize, Plus, ZoomIn, ZoomOut } from "lucide-react";
import { useEffect, useRef } from "react";
import { Button, IconButton } from "../../../kit/Button";
import { Tip } from "../../../kit/Tip";
import { useCasefile } from "../context";
import { oneLine, type Pin, stringId } from "../notes/jottings";
import { movePin } from "./editing";
import { PinCard, type PinNode } from "./PinCard";
import { PinString } from "./PinString";
import styles from "./Pins.module.css";
import { spotsOf } from "./placing";

const nodeTypes = { pin: PinCard };
const edgeTypes = { string: PinString };
const fitting = { maxZoom: 1.1, padding: 0.12 };

/** A pin stays where this device has it until the team's copy moves, so that a drag never jumps back. */
function nodesFor(pins: Map<string, Pin>, shown: PinNode[]): PinNode[] {
  const spots = spotsOf(pins);
  return [...pins].map(([id, pin]) => {
    const { x, y } = spots.get(id) ?? pin;
    const node = shown.find((other) => other.id === id);
    const stays = node && (node.dragging || (node.data.spot.x === x && node.data.spot.y === y));
    return {
      ...node,
      id,
      type: "pin",
      data: { pin, spot: { x, y } },
      position: stays ? node.position : { x, y },
    };
  });
}

function Cork() {
  const { jottings, jot, editPin } = useCasefile();
  const flow = useReactFlow();
  const [nodes, setNodes, onNodesChange] = useNodesState(nodesFor(jottings.pin, []));
  useEffect(() => setNodes((shown) => nodesFor(jottings.pin, shown)), [jottings.pin, setNodes]);
  const measured = nodes.filter((node) => node.measured).length;
  // Once a player has panned or zoomed, a team-mate's new pin must not move their view.
  const steered = useRef(false);
  const showAll = () => {
    steered.current = false;
    flow.fitView(fitting);
  };
  const add = () => {
    showAll();
    editPin({ kind: "person", text: "" });
  };
  useEffect(() => {
    if (measured > 0 && !steered.current) flow.fitView(fitting);
  }, [measured, flow]);

  const edges = [...jottings.string].map(
    ([id, { from, to, label }]): Edge => ({
      id,
      source: from,
      target: to,
      label: oneLine(label) || undefined,
      type: "string",
      domAttributes: { "aria-hidden": true },
    }),
  );

  return (
    <div className={styles.cork}>
      <ReactFlow
        {...{ nodes, edges, nodeTypes, edgeTypes, onNodesChange }}
        onNodeDragStop={(_, { id, position }) => jot && movePin(id, position, jottings.pin, jot)}
        onConnect={({ source: from, target: to }) =>
          jot?.("string", stringId(from, to), { from, to, label: "" }, null)
        }
        isValidConnection={({ source, target }) =>
          source !== target && !jottings.string.has(stringId(source, target))
        }
        onMoveEnd={(byHand) => {
          if (byHand) steered.current = true;
        }}
        connectionMode={ConnectionMode.Loose}
        connectionLineType={ConnectionLineType.Straight}
        connectionRadius={70}
        nodesDraggable={jot !== undefined}
        nodesConnectable={jot !== undefined}
        nodeDragThreshold={4}
        // Each pin is a button with keys of its own.
        nodesFocusable={false}
        edgesFocusable={false}
        elementsSelectable={false}
        disableKeyboardA11y
        deleteKeyCode={null}
        panActivationKeyCode={null}
        minZoom={0.25}
        attributionPosition="top-right"
        forceColorMode="dark"
      >
        <Background gap={24} />
      </ReactFlow>
      <div className={styles.advice}>
        {nodes.length === 0 ? (
          <p className="muted">
            Nothing is pinned yet. Add people, evidence, places and dates, here or from any card.
          </p>
        ) : (
          <Tip id="pins">
            Drag a pin to move it, or from its red head to another to tie a string. Tap one to edit it.
          </Tip>
        )}
      </div>
      <div className={styles.tools}>
        <IconButton tone="plain" icon={ZoomOut} label="Zoom out" onClick={() => flow.zoomOut()} />
        <IconButton tone="plain" icon={ZoomIn} label="Zoom in" onClick={() => flow.zoomIn()} />
        <IconButton tone="plain" icon={Maximize} label="Show every pin" onClick={showAll} />
        {jot && (
          <Button tone="primary" icon={Plus} onClick={add}>
            Add a pin
          </Button>
        )}
      </div>
    </div>
  );
}

export default function PinBoard() {
  return (
    <ReactFlowProvider>
      <Cork />
    </ReactFlowProvider>
  );
}
