import { Component, type ComponentChildren } from 'preact';

interface Props {
  /** Stands for everything that `draw` reads. */
  on: unknown;
  draw(): ComponentChildren;
}

/** Draws again only when `on` changes. Unlike `useMemo`, it can stand in a loop. */
export class Memo extends Component<Props> {
  override shouldComponentUpdate({ on }: Props): boolean {
    return on !== this.props.on;
  }

  override render(): ComponentChildren {
    return this.props.draw();
  }
}
