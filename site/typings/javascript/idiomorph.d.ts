// The part of Idiomorph that we use. builder/assets.py puts the library beside our scripts.
export const Idiomorph: {
  morph(
    shown: Element,
    wanted: Node,
    options: {
      callbacks: {
        /** False leaves the node and all inside it as they are. */
        beforeNodeMorphed(shown: Node, wanted: Node): boolean;
        /** False leaves the attribute as it is. */
        beforeAttributeUpdated(name: string, shown: Element): boolean;
      };
    },
  ): void;
};
