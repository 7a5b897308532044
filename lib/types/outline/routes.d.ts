/** Tells routes apart by provider and model, whatever their effort. */
import type { Route } from './types.ts';
/** Whether two routes are one model at one provider. */
export declare function isSameModel(one: Route | undefined, other: Route | undefined): boolean;
/** A value for each model. A session has few, and a lookup comes with every request, so no key is built. */
export declare class ByModel<Value> {
    readonly entries: {
        route: Route | undefined;
        value: Value;
    }[];
    get(route: Route | undefined): Value | undefined;
    /** Adds the value of a model that has none, and gives it. */
    add(route: Route | undefined, value: Value): Value;
}
