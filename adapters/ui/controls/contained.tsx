import { Component, Suspense, type ReactNode } from "react";
import { TextAction } from "./actions.tsx";

/**
 * A part of the window that loads, or fails, without the rest. Unsaved text is safe whichever part fails, the page
 * included, because the editor's state and its autosave belong to the open document and not to React.
 */
export class Contained extends Component<{ name: string; children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError = () => ({ hasFailed: true });

  override render() {
    if (!this.state.hasFailed) return <Suspense>{this.props.children}</Suspense>;
    return (
      <p className="hint failed-part" role="alert">
        {this.props.name} could not be shown. Your text is not affected.{" "}
        <TextAction onClick={() => this.setState({ hasFailed: false })}>Try again</TextAction> or{" "}
        <TextAction onClick={() => location.reload()}>reload the window</TextAction>.
      </p>
    );
  }
}
