// What the service worker needs to subscribe again with no page open. It cannot read localStorage.

export interface Renewal {
  token: string;
  key: string;
}

function settled<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function ask<Value>(act: (store: IDBObjectStore) => IDBRequest<Value>): Promise<Value> {
  const opening = indexedDB.open("taflhall-push");
  opening.onupgradeneeded = () => opening.result.createObjectStore("renewals");
  const database = await settled(opening);
  try {
    return await settled(
      act(database.transaction("renewals", "readwrite").objectStore("renewals")),
    );
  } finally {
    database.close();
  }
}

/** `scope` keeps the servers under one origin apart. If storage is refused, only the page renews. */
export async function keepRenewal(scope: string, renewal: Renewal | null): Promise<void> {
  await ask((store) => store.put(renewal, scope)).catch(() => {});
}

export async function findRenewal(scope: string): Promise<Renewal | null> {
  return (await ask((store) => store.get(scope))) ?? null;
}
