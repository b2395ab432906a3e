apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/content: object=9d3a8bb75eed
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: garage
spec:
  ports:
    - name: s3
      port: 3900
      targetPort: s3
    - name: web
      port: 3902
      targetPort: web
  selector:
    cdk8s-garage.io/component: member
    cdk8s-garage.io/serving: "true"
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/tier: storage
---
apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-admin
  namespace: garage
  annotations:
    cdk8s-garage.io/content: object=a858e999da53
spec:
  ports:
    - name: admin
      port: 3903
      targetPort: admin
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/component: member
    cdk8s-garage.io/serving: "true"
    cdk8s-garage.io/store: garage
  sessionAffinity: ClientIP
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: garage
  annotations:
    cdk8s-garage.io/content: object=8534b2ecfc39
spec:
  minAvailable: 2
  selector:
    matchExpressions:
      - key: cdk8s-garage.io/uncounted
        operator: DoesNotExist
    matchLabels:
      cdk8s-garage.io/component: member
      cdk8s-garage.io/store: garage
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/content: object=471290328a3e
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-0-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/data"
    metadata_fsync = true
    data_fsync = true
    metadata_snapshots_dir = "/mnt/data/snapshots"
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-0:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.garage.svc"

    [admin]
    api_bind_addr = "[::]:3903"
  local.toml: |
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    s3_region = "garage"
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/content: object=a7f9988bdadd
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-0
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: ef8fbbf28cb0
    cdk8s-garage.io/content: object=092a243065ec
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-0
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-0
  serviceName: garage-storage-0
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: garage-storage-0
      annotations:
        cdk8s-garage.io/pod-hash: 303be10bc846
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    cdk8s-garage.io/component: member
                    cdk8s-garage.io/store: garage
                    cdk8s-garage.io/tier: storage
                topologyKey: kubernetes.io/hostname
              weight: 100
      automountServiceAccountToken: false
      containers:
        - command:
            - /garage
            - server
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: GARAGE_CONFIG_FILE
              value: /etc/garage/garage.toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 6
            periodSeconds: 10
            tcpSocket:
              port: admin
            timeoutSeconds: 5
          name: garage
          ports:
            - containerPort: 3900
              name: s3
            - containerPort: 3901
              name: rpc
            - containerPort: 3902
              name: web
            - containerPort: 3903
              name: admin
          readinessProbe:
            failureThreshold: 10
            httpGet:
              path: /health
              port: admin
            periodSeconds: 1
            timeoutSeconds: 3
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            failureThreshold: 21600
            periodSeconds: 1
            tcpSocket:
              port: admin
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
      enableServiceLinks: false
      initContainers:
        - command:
            - node
            - -e
            - "const fs = require('node:fs'); const { dirname } = require('node:path'); const { generateKeyPairSync, randomBytes } = require('node:crypto'); const { meta, dataDirs, snapshotDir, formerSnapshotDirs } = JSON.parse(process.argv[1]); const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0)); const flush = (path) => fs.fsyncSync(fs.openSync(path)); const putInPlace = (from, to) => { flush(from); fs.renameSync(from, to); flush(dirname(to)); }; const write = (file, bytes, mode) => { fs.writeFileSync(file + '.new', bytes, { mode }); putInPlace(file + '.new', file); }; if (read(meta + '/node_key').length === 0) { const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' }); write(meta + '/node_key.pub', Buffer.from(x, 'base64url')); write(meta + '/node_key', Buffer.concat([Buffer.from(d, 'base64url'), Buffer.from(x, 'base64url')]), 0o600); } for (const dir of dataDirs) { const isNew = !read(meta + '/data_layout').includes(dir) && read(dir + '/garage-marker').length === 0; if (isNew) write(dir + '/garage-marker', randomBytes(32).toString('hex')); } for (const former of formerSnapshotDirs.filter((dir) => fs.existsSync(dir))) { const incoming = dirname(snapshotDir) + '/incoming-snapshot'; try { for (const name of fs.readdirSync(former).filter((each) => /^\\d{4}-.*Z$/.test(each))) { if (fs.existsSync(snapshotDir + '/' + name)) continue; fs.mkdirSync(snapshotDir, { recursive: true }); fs.rmSync(incoming, { recursive: true, force: true }); fs.cpSync(former + '/' + name, incoming, { recursive: true }); for (const file of fs.readdirSync(incoming, { recursive: true })) flush(incoming + '/' + file); putInPlace(incoming, snapshotDir + '/' + name); fs.rmSync(former + '/' + name, { recursive: true }); } } catch (error) { console.log('the snapshots in ' + former + ' stay there: ' + error.message); if (fs.existsSync(incoming)) fs.rmSync(incoming, { recursive: true }); } }"
            - '{"meta":"/mnt/meta","dataDirs":["/mnt/data"],"snapshotDir":"/mnt/data/snapshots","formerSnapshotDirs":["/mnt/meta/snapshots"]}'
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: prepare-volumes
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-2
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-storage-0-lmdb-rf3
          name: garage-config
  updateStrategy:
    type: OnDelete
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: meta
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 1Ti
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/content: object=16bd21ef03e9
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-1-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/data"
    metadata_fsync = true
    data_fsync = true
    metadata_snapshots_dir = "/mnt/data/snapshots"
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-1:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.garage.svc"

    [admin]
    api_bind_addr = "[::]:3903"
  local.toml: |
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    s3_region = "garage"
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/content: object=bc3d3e7c751e
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-1
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-1
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: d001adc12f9a
    cdk8s-garage.io/content: object=384ecd8f22c5
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-1
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-1
  serviceName: garage-storage-1
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: garage-storage-1
      annotations:
        cdk8s-garage.io/pod-hash: 37c539c9f180
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    cdk8s-garage.io/component: member
                    cdk8s-garage.io/store: garage
                    cdk8s-garage.io/tier: storage
                topologyKey: kubernetes.io/hostname
              weight: 100
      automountServiceAccountToken: false
      containers:
        - command:
            - /garage
            - server
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: GARAGE_CONFIG_FILE
              value: /etc/garage/garage.toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 6
            periodSeconds: 10
            tcpSocket:
              port: admin
            timeoutSeconds: 5
          name: garage
          ports:
            - containerPort: 3900
              name: s3
            - containerPort: 3901
              name: rpc
            - containerPort: 3902
              name: web
            - containerPort: 3903
              name: admin
          readinessProbe:
            failureThreshold: 10
            httpGet:
              path: /health
              port: admin
            periodSeconds: 1
            timeoutSeconds: 3
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            failureThreshold: 21600
            periodSeconds: 1
            tcpSocket:
              port: admin
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
      enableServiceLinks: false
      initContainers:
        - command:
            - node
            - -e
            - "const fs = require('node:fs'); const { dirname } = require('node:path'); const { generateKeyPairSync, randomBytes } = require('node:crypto'); const { meta, dataDirs, snapshotDir, formerSnapshotDirs } = JSON.parse(process.argv[1]); const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0)); const flush = (path) => fs.fsyncSync(fs.openSync(path)); const putInPlace = (from, to) => { flush(from); fs.renameSync(from, to); flush(dirname(to)); }; const write = (file, bytes, mode) => { fs.writeFileSync(file + '.new', bytes, { mode }); putInPlace(file + '.new', file); }; if (read(meta + '/node_key').length === 0) { const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' }); write(meta + '/node_key.pub', Buffer.from(x, 'base64url')); write(meta + '/node_key', Buffer.concat([Buffer.from(d, 'base64url'), Buffer.from(x, 'base64url')]), 0o600); } for (const dir of dataDirs) { const isNew = !read(meta + '/data_layout').includes(dir) && read(dir + '/garage-marker').length === 0; if (isNew) write(dir + '/garage-marker', randomBytes(32).toString('hex')); } for (const former of formerSnapshotDirs.filter((dir) => fs.existsSync(dir))) { const incoming = dirname(snapshotDir) + '/incoming-snapshot'; try { for (const name of fs.readdirSync(former).filter((each) => /^\\d{4}-.*Z$/.test(each))) { if (fs.existsSync(snapshotDir + '/' + name)) continue; fs.mkdirSync(snapshotDir, { recursive: true }); fs.rmSync(incoming, { recursive: true, force: true }); fs.cpSync(former + '/' + name, incoming, { recursive: true }); for (const file of fs.readdirSync(incoming, { recursive: true })) flush(incoming + '/' + file); putInPlace(incoming, snapshotDir + '/' + name); fs.rmSync(former + '/' + name, { recursive: true }); } } catch (error) { console.log('the snapshots in ' + former + ' stay there: ' + error.message); if (fs.existsSync(incoming)) fs.rmSync(incoming, { recursive: true }); } }"
            - '{"meta":"/mnt/meta","dataDirs":["/mnt/data"],"snapshotDir":"/mnt/data/snapshots","formerSnapshotDirs":["/mnt/meta/snapshots"]}'
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: prepare-volumes
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-2
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-storage-1-lmdb-rf3
          name: garage-config
  updateStrategy:
    type: OnDelete
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: meta
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 1Ti
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/content: object=95245038d3cc
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-2-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/data"
    metadata_fsync = true
    data_fsync = true
    metadata_snapshots_dir = "/mnt/data/snapshots"
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-2:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.garage.svc"

    [admin]
    api_bind_addr = "[::]:3903"
  local.toml: |
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    s3_region = "garage"
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/content: object=076f1b64f8d7
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-2
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-2
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: cff389b4bcd9
    cdk8s-garage.io/content: object=ef5c88cb7f86
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-2
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-2
  serviceName: garage-storage-2
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: garage-storage-2
      annotations:
        cdk8s-garage.io/pod-hash: 0f8cba083ba0
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    cdk8s-garage.io/component: member
                    cdk8s-garage.io/store: garage
                    cdk8s-garage.io/tier: storage
                topologyKey: kubernetes.io/hostname
              weight: 100
      automountServiceAccountToken: false
      containers:
        - command:
            - /garage
            - server
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: GARAGE_CONFIG_FILE
              value: /etc/garage/garage.toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 6
            periodSeconds: 10
            tcpSocket:
              port: admin
            timeoutSeconds: 5
          name: garage
          ports:
            - containerPort: 3900
              name: s3
            - containerPort: 3901
              name: rpc
            - containerPort: 3902
              name: web
            - containerPort: 3903
              name: admin
          readinessProbe:
            failureThreshold: 10
            httpGet:
              path: /health
              port: admin
            periodSeconds: 1
            timeoutSeconds: 3
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            failureThreshold: 21600
            periodSeconds: 1
            tcpSocket:
              port: admin
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
      enableServiceLinks: false
      initContainers:
        - command:
            - node
            - -e
            - "const fs = require('node:fs'); const { dirname } = require('node:path'); const { generateKeyPairSync, randomBytes } = require('node:crypto'); const { meta, dataDirs, snapshotDir, formerSnapshotDirs } = JSON.parse(process.argv[1]); const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0)); const flush = (path) => fs.fsyncSync(fs.openSync(path)); const putInPlace = (from, to) => { flush(from); fs.renameSync(from, to); flush(dirname(to)); }; const write = (file, bytes, mode) => { fs.writeFileSync(file + '.new', bytes, { mode }); putInPlace(file + '.new', file); }; if (read(meta + '/node_key').length === 0) { const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' }); write(meta + '/node_key.pub', Buffer.from(x, 'base64url')); write(meta + '/node_key', Buffer.concat([Buffer.from(d, 'base64url'), Buffer.from(x, 'base64url')]), 0o600); } for (const dir of dataDirs) { const isNew = !read(meta + '/data_layout').includes(dir) && read(dir + '/garage-marker').length === 0; if (isNew) write(dir + '/garage-marker', randomBytes(32).toString('hex')); } for (const former of formerSnapshotDirs.filter((dir) => fs.existsSync(dir))) { const incoming = dirname(snapshotDir) + '/incoming-snapshot'; try { for (const name of fs.readdirSync(former).filter((each) => /^\\d{4}-.*Z$/.test(each))) { if (fs.existsSync(snapshotDir + '/' + name)) continue; fs.mkdirSync(snapshotDir, { recursive: true }); fs.rmSync(incoming, { recursive: true, force: true }); fs.cpSync(former + '/' + name, incoming, { recursive: true }); for (const file of fs.readdirSync(incoming, { recursive: true })) flush(incoming + '/' + file); putInPlace(incoming, snapshotDir + '/' + name); fs.rmSync(former + '/' + name, { recursive: true }); } } catch (error) { console.log('the snapshots in ' + former + ' stay there: ' + error.message); if (fs.existsSync(incoming)) fs.rmSync(incoming, { recursive: true }); } }"
            - '{"meta":"/mnt/meta","dataDirs":["/mnt/data"],"snapshotDir":"/mnt/data/snapshots","formerSnapshotDirs":["/mnt/meta/snapshots"]}'
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: prepare-volumes
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-2
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-storage-2-lmdb-rf3
          name: garage-config
  updateStrategy:
    type: OnDelete
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: meta
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 1Ti
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
  annotations:
    cdk8s-garage.io/content: object=a1480a6b314e
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
  annotations:
    cdk8s-garage.io/content: object=cb0d152c3dfa
rules:
  - apiGroups:
      - ""
    resourceNames:
      - garage-spec
      - garage-spec-0
    resources:
      - configmaps
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - garage-ledger
      - garage-requests-ledger
      - garage-requests-status
      - garage-status
    resources:
      - configmaps
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - coordination.k8s.io
    resourceNames:
      - garage-provisioner
      - garage-requests
    resources:
      - leases
    verbs:
      - get
      - create
      - update
  - apiGroups:
      - coordination.k8s.io
    resourceNames:
      - garage-findings
    resources:
      - leases
    verbs:
      - get
      - create
      - update
      - patch
  - apiGroups:
      - policy
    resourceNames:
      - garage
    resources:
      - poddisruptionbudgets
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - garage-admin-token
      - garage-known-secrets
      - garage-rpc-secret
    resources:
      - secrets
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - ""
    resourceNames:
      - garage-admin-token-2
      - garage-rpc-secret-2
    resources:
      - secrets
    verbs:
      - get
      - delete
  - apiGroups:
      - ""
    resourceNames:
      - garage
      - garage-storage-0
      - garage-storage-1
      - garage-storage-2
    resources:
      - services
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - garage-storage-0-0
      - garage-storage-1-0
      - garage-storage-2-0
    resources:
      - pods
    verbs:
      - get
      - patch
      - delete
  - apiGroups:
      - ""
    resourceNames:
      - garage-storage-0-0
      - garage-storage-1-0
      - garage-storage-2-0
    resources:
      - pods/eviction
    verbs:
      - create
  - apiGroups:
      - apps
    resourceNames:
      - garage-storage-0
      - garage-storage-1
      - garage-storage-2
    resources:
      - statefulsets
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - data-garage-storage-0-0
      - data-garage-storage-1-0
      - data-garage-storage-2-0
      - meta-garage-storage-0-0
      - meta-garage-storage-1-0
      - meta-garage-storage-2-0
    resources:
      - persistentvolumeclaims
    verbs:
      - get
  - apiGroups:
      - batch
    resources:
      - jobs
    verbs:
      - list
      - delete
  - apiGroups:
      - batch
    resources:
      - cronjobs
    verbs:
      - list
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
  annotations:
    cdk8s-garage.io/content: object=3eeab04922db
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: garage-provisioner
subjects:
  - kind: ServiceAccount
    name: garage-provisioner
    namespace: garage
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
    cdk8s-garage.io/content: object=5d4ea3a65a87
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
data:
  provisioner.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{brotliDecompressSync}from"node:zlib";const run=(text)=>compileFunction(String(brotliDecompressSync(Buffer.from(text,"base64"))),["require"],{filename:"provisioner.js"})(createRequire(import.meta.url));run("W+OLWSA3zxLoDoBTeusUoyYb1wC1yWAL0rI1+vs0wleQeT/KItRdSgG4b/vjFICqKUXl2HbfJR5UlkMRFVe7m9BpkJAe/LAQEI1J18LYgk48JOyilyay6BhBffLVzWol3PzgBVs4SMqybWXJxc3qcGs5On7cuHcmFl5HbZbYubFoSJiNJ73rVEWQkGaSz4nv+fx590A1ncXCgcg31YW+B7SjkpB4DyBybP8OUBUyGKSa2GWQ1BRXq33QKz7iK37O+oPZL9/m91/ffe7WdSnHlh24XA1Cw+zMsoVZ+y0SSxIVwUphk7c0KpA+P3vT8j8/XwXlMBvborOSnYPCQLHnNHZtz5nLESyK1eQKbhYb9UpqcjL0yze1/v3z9QZzENAAYIXO7AHl8jm55Yq0J8M1EbFtoUQLLjWYXc66rfrpV1+/2zoNKOggNOZsRyc51us8a1Sy1D2J1gkY7Qso+EzZW5+megrsd9Ah8mwAj6ACgkqauzd/VufhcipV3LHKsUt2MjO7S5r2fD5/SYDBfPQSDGsZyHZB3w9rqWZW7V5+IjQD6JK/WpErmzH13C55js4QpmjydPkF/6VpmU8SvZvjFfHJT1DGAqIgG4SKdrvUMi4eyW/Lz/K1vM/l9NCbRF2TUhvg/ksJOvR3GMumR6LXyCqNiCOWx4Q4puGiNyHgzjbT6r+pNJQfw3YXQqysBS0rHyBeAtt3hMTQ+Rj13QNcOIzvVEi21cwsSlvyo+pFzQywi96ZIFKkK97zPki5VtPXn6hQ/zEXTiLACRXfaTdzVNiIwvu2/BfRoaniIajSdOumzT8a2d63H/7/U1OrFnbGJgU4xqKxS3GP9Cg+eb43XHhmPnFAUn1jW26xOHnA2+aivB8tVnXDYeoLSZ7DqPX/v/dLrW6fJESB7YwZDKk21s56MEKcs/fd5H/fiBH/R5TyR2SuykQiWzBUiQBEOUr3nHtf5DeRWD8iASozQaoIoA1ZFmQ5so21457My9hhT3vsJzOVuv1k1v73fl/pV4kJfk41DnopWksgu2dpmhWdcfZeZzXT/T23RoR7WCMjMsw+CKInkFWz9M322nuf62+KpId7JBgZmYABJGoYJu2rpVZregtii1Kwumep/K/p/2ZQv4eemVCaAqWW0qTk3t3skE02Q/Jr8mjvUd9zVMfcQ91FvYcqGoUCiQeFNWhd/ae1SntutQiBjdLTVa/f0dwGgI3qzwO7e4gyMcbVXBQJE3VDxNM6V3XjtkkO8GWY9t93zk6OZre1hRBCgDgMjtNnOgzVhdB2QBJJMgyb1+xnWYaardy1tTP+Awixlr2Ft6H6f+n6/U3S3r3YIMSYZgg5ZI1U/4P/S/FFsgOcdqdXkpr4KlN6dZ7EOKTGdgYmYRXCv7z0r0ML9f3Zn1IvAWPGsoHkYl83sVnz0G2vQJk5Elv+flkOSq/hrEnPU/tvYAUWiWkDmxizhtuy5aDQmSWP//iVJVl2wiqaFWY37TObBPi4qDXLskiR8tk33FcrPitVNz8J4kEeBBq4/WFZ38tMp7t/jqrdiY25zVXYlkFI+N/wf/6Pvdb6tNaZZ07CL4RfgMBms3IghjjbO29OjNJMrJbbvzqOIOr6MTVFTW9b/vYCzZLwd4eDY4G43botV9IZjCitkAroF21sq/uwxAqQZIJPTnWv50/IatZLNnrODlCbOxoftPw4FzWMegkr0BdbAVE1qf9EQUTXgFP/4e//JuDlrXWCDe5NDI5oFIQ3F4SOoPPrC0AkZ6Z+Y2Mq4JJ2t60713p5ux7PvVDT0A9AIcR8WaBXivos2O8/ldkXyyiVu1isnN1vKeWYMxAePcMB8mDrquM0UzDh+6cHbKVRjExpId5c6QgtpBmIBXjqDT7rdbSwqWvmwHx56bGOhPm7Gv1N8WzDnaeGNB7ulp0YmYDtW8rbbBMYjGbH4nGuo7two/QX4xuQVZn5VzGFB1vA7jPrJu2yV8IOQw1Y4HmtQq2V2VyMnUBa77GzwW544+dkYvVCfe3Ghu8/buDtp5HAm3+clfIZpncQiwDq31P+/Rg4sPB1wXC5Vci7YbtthJxs2WN/sh5B3WG93EGaP44UGih5uxgNWjbmMDnD+RYBr/IRmQ1tnDf8CKPCzl6EEoAzS/6W53Cg6PBU6Z6yLP9ai1BSCZjNVvgzpQhZs1c7m7FD/Fcgm6PjJ3Oj7J/OoroSOAYlcw0nP+3f8QHzy8+RuPy84Qk6JAoSBlEVCSZR/oaKjIdRjCwLNjHfodHjADw+cYrI0ccImz5T/BNQTzQlL5NupvwnyyY2jFeGZ6AXng8JUdLkRch6PIVvpRpTzhuDna8CZYz/fa7Zbew5IeRUAWzcnxonb25mWqJTTtJPzrNqnUXmN5Bh3QIqLbfXMZDLnz+cBvl5Q6jz+o3G2XYi74OPfttuExfAkN5aHpwfIok58uPKZcMjT2hmr96p4NZy5t990DFagtt0c+5cfyeuO8gx9wHCe1IeEaGLBpUJI5OgRMQ40a1wcokjWO1Uk5+Ocf8GKgeQ2hBN0K7LRJcww9l2408/Tb//4AYfiiq4CSqSx0yBxQdj3TYtwhURb3oBjhT/AculMBfCIMWpe+jffOS2Sqxz/gmgSYml3altljjYcloYyZTp/Hu5ePKHKPjd2UijZe1wvKfRjMeHjdq+TuZA1uaRfwm5wBLO75XQzoiqxOVLIOxTjWlGoydpr5x3RKEn6TXAqOiTeB5R1MkIqhl1HxQEOlzWIxie65OnSE5BGpckfan1dsauGF1MRzOWZtXzXOv6CWt/lyTZrBwFgFcqGnOANESPayyb4vsJcY5VoZtr4zf0tA0LS1n7Dm31CG8O9cajYjkGZKZXbsviGxMkcsiaeJZRoi7ziMGop+kYzDGQil1uo20LjTs2yiiWK8oRLUH+Ehpeu6YAxcUPFuur3V8vvzpvmBu9Z+IU1wkhslzmJCCl9nl61fgiVbRtWpjUwpCnoL1WfAVQnZQT2DNGhM5ZWZc6e7XH00Y/yFaau1f0Kbs1x8sD2zgq10RetJzFPx1EPkW1/DuIz1aUcxP7pjCMvkZuvTvRheUvq6xTYJLLO52wKvQ5c2nhW5tRsle/NXPYD1OAJuUKVhS3guPrXE+Aq5y88K/Tx+KGfjw1n9Ob0kMP9REJlWU+m17jhvu8JWcPEz5x4+rLNKTEu73Pf4Z15uf3r3VKQI7KYxIPGb/EdCMnNTbHNBbTsBzsQrb+uJnWQwNUcLkQRDhiknpRipgHFORPpxhYMLfyjwfUC/Dpi9m7kfglAPC+lwR5YN82Jq2IijH+W17S6TDO/XzbnqsshNpJ5NWlLsjwyvWewdZkvgHFWCQi1745U0sAnRRtZFhUrnixUjI3kEqSzTf1JbC0Se5fik0s3ZdO8/c6BQiRcgEgKFfPpSBED50aCx/UOkms2Qkdiwmj9S1P9IxI5VSZyRyY5wOivVWK/djiI55/HuMbjqC+A9eNqFzaNlWdfGU1ScCNQQ4+hnuX/9KSX+5K0nRH5bGY5x7+T+TFU/cdsk3NgJ6HtYwFXrTrmXnQk4TZ3VpOu3LcFX8CQ9v8Fx9SIiAiRf4iNSiKpv90o8mZmkJJDNtuJUQMblbjCOTZUqqhmppBcTyajNIWnA4EGelACcUYPzP57JTmmj2RXcEjBJfLdPRBweYZAobqgH8s8UR96XLWLyTie+KvjlI+2nSvABxDG1tK3btOOkWgyoo2bbStObUFidjGxx95NJ9FJEfYbQBEDLhKp+KSPDzwmQeoxxBNzH9I7zZ//J0IdB+TbyfuYqBa+NTgMTv/+QJLB0oQXrOIKsUAWS8KJr7Fts6PJQNjboCDrllrntsFkp9ITFJSHbkV8jFAfVg11/LeB80lNl6KLZ4pVbmpTknSqNlNPhj+Mowlrt5v5/Uc+EuhKdj+w3C0u7/s6m10hKKRy2sDNbZrCC6TDjNWpkdIgUP869Lnd9vTj49223UcXQp14zkp6auqnv1uVqWaLv6+6fpt37II7r/Y7JWDCbuDL1EvYLqpLm2nWh1XbYZ3BWE9NdS5zLFusL4cjBUZ6alLW9W7ZlCWFInCXu//NzdUjRxNswoB+YbaNBcfj4vtGgoAq7RbX78jL/u6/+PgrMaGlkd+MvydqKu9Tw9l/O18yfmhUjX5zNV9p0BeK85bO55j64XJGtOFNm1beOrgJJZWze0IjErMEpyrJSYtvuO0+ACLyV60gbjDgKkNP5cZqbJtNh+u5Wo4bA/BsbxqoK9IMIcSz6p6u2Emqva9sM9v3tbAdiqsMB8960PszYX5No+23uAPJ4dJsneV6/lbhKg5eg3gryF2KNaYbVwsruQ/uk6WBPeKG7fbcsw7AJoXI+obZ8bb91S/kY9woUZxP5/rmrQU/o4WKjtF4AcRDdNzZS8aZZ5lOlpLi6ouOoE1dN56Jp6Dn9hji+4hxonA7xX8W551uzZ6pZnEYsQSQRGe2vad/YDxECaYaCtAOxVV7qJwr+zJwa8O2YynY0ZEq2H2h9/L9xu+aTHi0EAtlA/JLwC2/DK5C7e32EGzoO/IG+5+H7KKZxvEvi+z0CTDxU5HZFcb5tLu9JgsJqzVbEUZ4WWvJKfgoGvAYgTCKZn/z6WNtlPH/r+Kr7H0zLoez/1UuaTVButezPx1J0kcnb75alZios0Y4cFObK/GoF1o9sGKuuxhCN0MtsdQ5hoLf6gZwEroonX6nX9mPt0WfRPEaQ+LMXJyEN13gZgQ/bRzlGodYyypGqou22e96WbF4G8x0zjdXjXTqx7PhJ3AW7SEOxmsr9FOWwNYW31MQW1yEVpN/cK5ZIy1h65r0jysGDGx9H0HQ7z7pqID3BAR/MGO5bxJJJVebNdT9qjkSdSvamwNeztLse74uf3krQaHa/vXoe7v3sYG2Qgn66975/HMqGPtzow83MVHYB/Af4M8QLDACBNGvG4NeWj8n0eeTO5O8cnhNew5Y1SNbe5JeugBh347vQPK1WxFSpi2y50a6GC2O4Tjl9SVqL1c0SpmU5uXC2G/QJme5t3Hyfp4nfDZdy/vKfzchoFml6S7qf7E3T7lvdrVCTGw/5QW/+rx/x+uw7bBgU5UIO1H1rJXXs1ozVPoaBH/1nT2BykR6p8BzrwVya4Ibx3SRXRUDF+TkaVUv2VEOD2ibJIiePHhdrTNtCa2EozUlHr1c6P/Dvj4wV5vpwXHg8Wc6+yZKvW1g+1o3PvqB0/vJP4zE+ACIDOCXcRhRFAm+ZVFW7aICJrpR9S9/vUCD9gnOLWzaffnpuLUSF2CEhtU0VWLzZAHty08yfJPLW9Z5uFPBpDAD0J75C8a93n5r2sW+MCddFwT5Oaljsx+7b3Ynfvb+aQYA6F2XWcRovspRP7ku4Z9K6kf10JLIh3ypfFBPdDVFcojHPLZpw7T91jbBY8u2hh/zSwrDJt+KcBpU194PwNcPvUjHVypEqgKnIdm+u3nsPWovEGYQ8RhxjL6dnBk1b5eIr4XZ4zL2g4eH5/tkvokZZC2toptrrSE/EvFx5bE2SOjTm1sl0r6mH1OUvQ9uobnUpPbGGdi5YcQX3J2b1wZbW4zEBjBL8SgoRlnC5Otk0WDWAWDqklUlKK58fpQkIMx3JeUanlaHtV2/LFl9s4KfBYvhS02oxJtWNLMf8owixmbAQc2/YjeuPs0p4R1Aet/+Pha+BfHrn18WPfNDkIxL+20K7cozmP25peppGqtVioaujxfafuIUOdBuH5Xb0bRe5+bZbUA9r8WNa9ybWYDass/eC8Bkxe9rVQVIk+naEhhVQbCxNOk27uBFotfBpOEpzNzRPmOnrIuyF24Db/UbO0WzmCVrPkZfxhKdjj3FFJFkn+LJkdLjo7Ifh1tbnjlE4+/F5OqNscInGvKYjy5pUzX4Rv2LQnVPe7/5PBoF9VBjAQXbI46OjjA00267/uLJfUr0C9z4ssENW+zbyOlEOpzDn2mJfzsCd2wLgAXOl2mjzeI1KkmlWG80EXzjyRcLs7DRium0PKRIVGKkG+p+EFqAHlLA9ffEK5LsT7yZF+h0lLL91v3Y07Zlj6GzUc/jk3QiAJ2mEKItR1vp+/0TMs5PuFQgmRlxPsZ7lNQIXrMY51eYbbg+ef6yzliR3gHwsH9Ld7+u2IH7J2QptpafSh5OEIbH6dPCaXxZ/m7+vhp7h0Wsb7n1KxUsi/d7cKZ4WhDjlLvjc+92QWCXVoWQBGDCiVSBYlr5zq/VD9nWylPM9MOVa2a/Nm9s2pc6BQksIgRwRG51v9t1p62RtdNvRY4tLvhTxg/gwC0rLMyvHrWDVgJigBWZLtlZwYqmrQ9ENPqZ/EFlGJCf+5PgaCLnApMnJi9STkhNdiGHqgY18Oz6O6Ijs5PzO0DeVh320yYFvPJSc7pJna5OxdcsSw3aI32dmsbOl2uxjSX6ozY0pJktptFx2UhAmzYxJTgCrcBhFEz4sW5qeYQSIxLN01Ezt8qdf51Z+SeevyWOefG2GuGQebhDMmBr2Ifni16LPZzWMSH15jJl+WhiWYe1e1QSH//qcAO3SIZVZoxNxQ8394tL3xxzZ7hjjW3gOdAJgQhFzDgySQ2D9eOJdy97gye/qJJvNuiC73kQ8wIcF5iuJXK9YvDc18VH7+uJLoS4/RQO+tP23fkqSDtsFIf5yZqkXIkt5mgBAl2RLZFCdejUaPQvwKxtx/j8+c9dcS9Fcg0l1dfd1Zth0pp0i6+ZMkiaRtMZNiM4KMH27LYDcWCdDjEqRvRAIqWV4i9h4zWue3w4cmEdZ5ggpO3bapB2IjYiyabDBF4RR/jeD0+qvG2p4kEqtsL2P740zzVGgKD51KVb1LWe2/62KFhCS/NcqjcMP10FPvJniWThiCceVCNJm4T2pemmxTxLeK54silBikG1p+/OJO78J14POVZvUvIXqblGnEZc+9plIeXlmSZ8CzCe0fMKW/e1RvpvbHnO/AH6HdUSfyiZnFdPjUJRl/3Ww+GD9Dpi3GWK/IkvDcWVi7MSj8qTPjMnWpzwiaAZArVI9U3P6SnAe9BvEjAeLZVtded3GKxcl7U7Enjtmk69t+FsdNy+/Dm8ADL79+vd/X4/XaySlwxY/UuSzW9fpWaihiSqFjTJjUbXbxQZQifpt5q+bx695zuV70O3amRMvGIagOhNOitHwIVNBOaU4NFTgQKcoXgwzzGFEt+VSW+hA/UN6sTbgJYkWkWl+epLPgfe7/8so9YJsi8bNT+8qr3A/QrC7ASSEtpJGCxaP2FOrYmDv6CHy9SO2eOkwjCm9xHDt0EcKwCTiuT2i1zm6s+jm/R60etcti7uucXQ2Md4/Bz+joqj5oihvHrGlTpyZGuehgS9/RY1g/Tb1j5FPCUH/dX4stiNMDHtZZlBcDx0u8ZEAYf+100hQktkfTirPz12TP9T0Jvh0EUf3xsXwSzgmJMn1AUOGxq0Z9hoLyU76KyTqS+S/znYbx0M85fDx5Xm4nTN6v7rP7EHSLxV58fLe2J79KG4PkyGxoxLCsbphrnxg27FY64xHu5C+dvWt5FizPRy5kS28A9fsRo5IkcG7+r3t7qDupSjtV90LXv/Sy3PuHWJXabipY78v0mIwNh8u7kOD+A5tzQzGg6P/qWq0Vf2Rq+vLO9BpdTEqxlsfeIl9uqpanHKDT2hLW07Y2XSpYhiQ6G9sA091JDsVIvJSF+mDWvHcvV7dEqZcUasEbEuQ/7/wG/b/hi2whX+i19H2ggEG69K8UyYMAVEPQbCMqqOtIOUqBXJRWACWws1zz4WyayLk6vgGWGoH03yW7g5f4Au/JrnE8TZGO9KWW9Ds8VFqTezxqvog92b9ILYER/LdPsuHywjaviYNO+W9a3Sdkks23vNo6p4Del7TWSjTq07xT3ExARoZ/sXZhpw/LWCy5M+Uurquek1kY8wuiTMQSz1wEUvzbAqu3oxZXhMhMqwe01tqBSdnnX3/ToLjLc456TArw0A2gg+El7quaaxYw2ce4g/03TsN3TMIfp93NYKEE0rEXMb+OOSB4U6wX6H2wu40Fpy/lqbk1s/qaewT7beTVBftKlr9ZTPkuDMP7pKdptVmLzePO7CcEeka5rNcZ0Efm8LrrmhnTKEW08HbTuqbZYJ631LHTfypCak/wKPSWz83XDXhLF/VotJ/pEoCkuDIro9p5yLbvA6+axVSq9uP4QKu5APqr3hHPnuwZHhqlRReVA9b3PNSyXTB9c1HhEShYi1K2VL15TkF5YtmvfF+xbdHAiFtfvDQ64onyJJh/TD4k2W5DSF9MKyouzxtGW2f32UXW/TnR9I3USDNzeRQpQcy2TYwKhRs4u0LHmyWc+BdSHJ0vs9Mm0HYfA4ImRrJSvmcHNyk0J6ikGJ9pYoGxUnnmSXGUAXhwCsnTEhjbPNKHudVeEnWpp/FY4c1tjWKO2qqDq81p2RpioeY2nC+nNpdxporpjZvMegS7tzgK/BlWeAtffF9/DKFtTnLxz3l/PwMQBYIJ3Z7Wd7cs2ZFoBQgsm1qY+/flKZ2X1gErcl6L1Pv80eK25L8C3NfSfcTRINgNi5p1XEtL+0Q/nCbv+8KRAHWUbdYmsLX2EQac/0LR1BcpxoOPRhpRs8RjGKisXUr/Y49sTh1AuyOUcEqHZk5rvYir8uLFaxPdl0IfXcLYU4rzOI7VWnt9Gn9eYOGVS8nNsELO+KQohuZAzOZQaqcCp0Rkil4fONfBWuq+pGw19pD9pNDgiwWP0EJi7ujEfHfFC9/H/qDExUO7TqP7ce/6aPqTc/dYbfWnu82VQ/QaKolhcdwkliy34rihOo2jDO8vHRWPbFfZLSrliKC7xxYzerELgxTZC+cqnn+tzXKuDffb3VpvFXOyAw1YS+uDP7T/9u7pY8ZdS/nLUv0zfrixunXd2yfq/xuh3zbHP/tT9tZ4piheuDjXS/se45fONM52qmbN7sBfjUw8/N/whUJDS9OK9Jk6X7k/jmUggCPAKBL4B2xVY11clhWU4W5xgtD0BbG1yUHuTkYxXtVNp1jWsFkEyprfxgjBMUwIxspzpxEiPq2U0KPl3yYuQDBHv/xl4cJnFtUhO3NxEiXSPz/dZ6RVly68djJwwwFilobX9XmVK4BoCKmAKJ4mCtB8sE4ILMMrKF3pntcZq7x48rCF22FozWOUsOvymRafZY6bsJF6Rn9yeIe+6jFyePbu9utnjJv7+kJQdnGdBatpsFcAcHK7h0jroA62x99e2HkdX5uM4JBD6lrlwte39r1tr8ndVGBFUOeWFZCkQPDcdcaDuXZd2lB3nNumY8soTvbibmtt+S9CTl5mvVpm1jpo/Kpq2RgcLHnOD44PRDolio7FG8UVVDzFedyk3WZH3YNZPraHbv0mm8uSpHafVFJdf+1jEWN0ybdPLuWnfaO1kLuKZ+p/JhplGUeuAOBLEuVeWkDNIZYhMS/vZIrviOEGu3kaYr8ozgNMnLGzKYXRubWDmt6AvGwZjpIxTsDQ4aNsiUukbHvdao0tzlJKLFxFpaksF+FvD754nJnHMabeg2zpr2yrDUzfu061pmXLyeSe+4+UmUwV+Scsyyf6GBebt/gv120beFw6Aiab0X5Lf+sBww4XNj+peYRp5DwZG3fOH7v2ifGlCrEjh5zGJtVKURyV/oX8hqAccnpDua2q0MWFoqyomrEHFYzM5U3Y8476ryti1ETXV41iR8UO+Z2D7PhgwkHV8CCJLvfnzYN/QKLIIHKlBUIkPOfo73uZmdUc31bRcnybKk50vCa6rSvLT8gwM7GbYglfsneUpk4hqvwV50/b7NnV2zjd9MjcB7jZ17XshXnnIDlZFantOyD8ugWpIRxuB8iRrXMmjmNgAoxvWXCTD8p6e92rDkw5WUbptCFAb6kP9HTF2LJJONqZ2L2siN4wyH+TSnuc2oCUo95bY7UL78YT9NMwZL+gF/SEh/cE5YIeB0yd07Fr6WgDVDhMeHPR2+DyeFA6/j+4/JgE/5jB3ovNwW6zD70e9FM/lb2Rba6uft25m8fE1LJnCxqFPv1/q2ziwO0XbvcvQrqLyjv/PuzmTcj55+/n9roKZE83mjXnIbffYO93qlQOs48sZ1113/j79xnulrQ37fLPSeq36m77D9MopOrRb+KqvGCh/4U3mzl7E/jF0/ar27mi0/vliNBbvRfa1tdh5p7Ox3ZbcYr+tpiGk75+mWH/irWm+5KO7zst8/qru28ux3qxlS/ZtvOuHybhxJEE0YE83eSzah7OJwPaVU8MQh+f3EZYjPJrc7FmN+VZ63oMwfPInOttuePql4CLOfFksZvyzW0djQZKxAP4qqE/mrEfwAbs56mrp+NPpwECzhXQ508nmgYtT8LY98fjPmGbGLM7xN9PvORVftxUyOFITg+wfj+gh1gxnflyzc+yQqeZlZ2GiDZifp/ioZjsMTICi/TDXcEyZeuPB1Z8CnqPvc1jn5Ngj7vw/YZ9Cdw3n/4Q32RyRlXHmW+ptHD/HAOgNA7ZVTYUxUl0/r2bnjyzwoenJKgz5YNo59L9rsDnb6fYSy+u/o7Oiau4Ppxow09VK2BHkSvg/golL/NQy+Sj9drX9d9UycvbVSUJrbZCRQW7YP9PcvuEL1PnrNGVx64R49CncHQdTnq0XL7HTUvpI/httduLFXNqRoCdMAypeVxn6Cf2EVzf/HHkL2DnKPWM5GlD5bxl7FBbZo7TVZ97j/GqDXR1PLhF96eDJdfAy6GHJr8RGVKuFpEaq2WJY7wjyGKvYsOrJz0hC/5YEFuRf3NpLEQe42jH63siqwv9SP0E1vgQBTqyy1yi5qv9YixTUdD2nU9nJjnfgCOW+vHcb3+EIubhHUEEgp5JBRp1LvCnIAtZHmYaJyBGuswhtDGShF84ZsjD+gtM0EGEwDboc0xhzws5os7r5dSGkZQoh5v3bQ32tbEpuwJ1IYSNyhOcswm80o5BS+qdMU2ID0MjqXUaVLVJvnKZy9ch9mgZ1MnLqMchIMZdRFtF5Q5ykWaFU2gMUirsnkVKxA2oNE1rykniHKnTNbKSMniF9zZDVU3GmstArJXRhVkT1sqheEdVeOllomWrhpUYjtJir9taCIbkfb7NoUeP6QRHqGKRBCj08aOZhJK9fMw1lTFopN73e0Pdhc2yU5qrwSzgso9WEMoyZNj7RNXR+GZUmRRlX6SWY3Nl/HJoiJJvy9ZbSPTDqakQ9oE5b8pBdRk+Z0TZQp2EqhRR5nPB/F7pEV6QF6TqbXyHDMKNXL2UrQxWJm/Zn1+QSIa+b1us3O9uQi++Ii4UfMG6Npkk7vPU/oiegLQOSiZh0GII0C1Vu9MdsXUtFJsuCVHqEdQ9Miv6bP9/WiAWe4oofqaPrJ/zHdckk4A3q0cQJ1TrgFY8oKUB5oYYvlNaE6JL9t268VMpAQ8BbBGDxKVLzfW0qMg2sIPXAi76eMQM++nMc7zr2g8FpmX6bGllieIA5eyjyYJdSWinMg3u1cZJyyXqonjMFRa+pshJWb+eUoHfaI/EQRidYK2RBJqeYx3BJ35z1WwZ3TpR388gAncudlEqg0l0mlaG7nqFCA7Ycqwh0T3eL3YBathUE6qi5nHlAKHeoYdItGorbOnIFrWjaEyb0cgSgioCeWgWAgqgJMFGXb4BJ3lBhhBgD/blkQKheAGrEJ8AU3+ROlOVwBfJuNgwYZ7Y9w1xFBSgBp4BQGIop4lSkE5Rggz1AsLUGWsDVJoXbeSo4VxsZYZCrNVu1W/aao+w8bVgXMz1s2MErmFkbKhow7jJ/jTJdijzXdGpcg4/e1mVpTrI+ZQZ90gyYlcsE6cYloM0XLJerDPRNsimdDsjVQl7rNiJsFsvhQo5FghRGKcFDAWMk9YkvgF0YbH1PKQhPu8l0XJ2w9LVvnY3Tw9KS98PDEQlTuIxULxVaGJu1xsAzkcSFXGxN50wGGAwddc0hUp/mbdkTIrsH1sSkNQbWHSMlTCFZ3vElWeiKI0w0deOZpo8NE6rS4cebviPRXtDEeyEk2QszDD2TQbTT92raMjDDVB3wVAp4qgAI1Qx4RpMo9pDwDyHaEicbyZ13z6+98LyNTwb8MGGIY0LAOBqxcXEx14jGqHL8BTNVrxIuyaeznj9Umjf26CwCRupA1ii6SvPCorfpAWBZLVTQggMuk4GnxxLJJy1LiT8EKtRB6D1WspqlLrPbx6UJkfXP5xY/PXSH1rgaYGSsehEPFtk0MzMjGAM8+qL+BAW+AweOgO6vk0ouZaTiursYva4ke/AhU/pi4/3ejuzJ1XTZ3oX8EIAiQEk7WepyDHSXlpR9tOBV+2yvcK2nuQ51W60RMBB5R07k4Uc8gQJy5t4xc8PNKx07pntTtFBtk4qBTDeKGNrKqj6Tzztn1ZCymvelycc7NbqnVBC7HIQSwlfqWNYcVpxXkGp6wkVxd+x7dEA1Q9N3qOaH1Sp+zhR06Eyqi2Fcny5WDusACAAqRYbKZ142xGEDv1/qBuUopyDOHYcvj66OQPPqww8GSMmPd2tzcOP7S1oBE2KuTh9WUynZ6pUoe4d/Xx9tM/G74VqzY3GZVCYbMhCj8ti/+fY31OP7xcXxJyD/9/81biYubrRNVadmp6nqrvRc3f+p2AXQ1/z3mD1kpV0GO3edCI/jSS81eRer+EL9qu6xCpnypc9LHeXiP2TaLN8+3/oY4aLGm8BwDP3fpLVRU4z8Y9beEgrqaaa89wBMIQcMjAgF6nQvOSJZxTjcnKCiKUGwrSvr5S2ZIBkD9v0r292zdg4ISorgH/6nhQaqvZ99qxStwU0kWjY2KQX+sFD9+zLS/j4/6CXpF9Wgkq48zLjSHnNsx0AwGOM2DvOLt/0b2zFWmkirHXRqb08DftpUwlBW8pWC8G5UExdLLTQvCdau/XGySrFHw6pj//yy+mtRKCycSlmb8vTvJ/CAmGIPPmjBXj8zAZJqIBmrO2LztqaNdd762LqfG/uCVDqI+TG7OLjYtcI2FWro/RA8hyqIpEj8kID5KzkV7pXltBUMNZuayfspGcKXKmA1QheiyhRxHXq0LacaIx6i1jvttRECDe6aHmtPT/EM+TJJ7b5t6QldeAvltLOEn/HBbe/7/cv8iAxflW1s7r/3tyBv3hu2zwoSIrS7Gb+P/E/2XoYtbH3i5ANJk7q8a6aXB38V7qJulAcj9Wvz/m95kMV4ZbKY2IyYznkS1UQ62/ZwKs3mAEBNkUrrxvO7AZfcsWbdX1lAW/STdd4Eo9FQX/zuJYzt3BwL5SvdEvuteunGf0PVUkBaj64ldkwGR43VnYME6oHT1p3rXqHfkR2NSlul1s4uQ4AtYr0qOkUnMbVvQ4C4sXMtLYyXup0UhD6GI7RuT0AW+x2EA41O+P+ECzF2IzLg9XaqXy4XDwX6fms1ohya+nKj7n0ljXRn+EZ/n48Stp5+6trvsV3rGMkJMDzRyH/I7QY2pXhRQjUA9iewnpGz3x8BlE/cKWoHnvZ0J+Vvs97UTDn/dQ0MjtyA657boBvUtG33i5L0/WnKNtMSn//fpJ8Xbw5X2hPEZ582Ji5wpfvE0EYmJwFgnX/TtCI0IIKYy30V2AcYLSQH4TQ73wAWumKnKKN/XT5+p3LzpxZGnGYq3oIE9mMH/g9KUkSAdgPFLkb+YjeC2VkpF1pY8dLWdd3nhYvAXJwHHIl3icg/n82a1fzcz8/YhtzcV3ChVElkX0Pd+2gkXYtBxwLYX7efrgfmyVDetW7l2mG5Guq4/G0uFJJ7MbjcfEc/HMqD1hXSIz02UjwYuIjN9THl9as0ekKnxnTY7ZzmeoBGn//6CgQkBSLalrL07i+u/jFv8uaC7GHacHFCqX04RQISfqydcWEunt7RBluEtzR4OHtbZnH5zyzeBQdj68Dtfcd+ZAaTu+vr3oMZnynBmUVkr4S0yv1f68DX/+pNdn3/A19h+6f2pCv6ab0av3/NIpVDJvpHvaZcRpxY97IaTS51iwE0V+2uomhEA6t99NU6iHeWedYG9Mom7QEiSQUjM2F8EWWVmnxaVvT1qthveuJ91BRzy4qU920qiT6W9OX+4vc8wURvz8FhPx4c7978NyRyPepfD0514kA1mi6l2LYTBYCVd338addECAVExq2MKYImoCxrPtHAtXXkt3wZuWKP5LiWMeJAj9LGW+DnCBw5d3CqIze6tGYVvf3+47I6HkMqgpslHlgqnEvr/gBWVfvtD18r4S/r+L+IPsnlx593i38yOVWS8ejhGImuDc7Y7t6ziij7PX3Se55u7zH8xW3YTXhkCZ7pnmhLEI9cfPqdqs6YSW5PdLN+RkxlrZ0hy0MmYP0uOtseN2OEPpMH1ryLZ7JRI153DxeXeRwVkuzL3YEFIjSJWPDEMBHiDvx2wqlaO4pM7k+P2jxK8cVvYZSk10CMSvIvXJdT11lqIBYsJ6DnYyhbLvagsTIT9QFjnab52ABhHhFUAxKwbJE+nA3N8MVG3Zd5eRV/fpfqwZSKAQu3876VR5HThzunfpW/jpKTMdJsnPsWZnwHjfqt6nFoiF8Fg1tP4P86GBNM6ZPUCZ1WlXKtfBAiH8KBrGdKmVTNe8TiBpgTbI7o4GvlVSPI9g2jPLwtviCy6Kk3dQJ0tXtW9tbDTr8OcbnQFpQDpl1X8X/5E486tM5zKz4nKaJA1xWCVsP1+rV546a2B2xcdOGCUQha6ilv66TIQUAyMqeK6LUHLln2/HUZLV3M66ffNzZV/uSLPZorYK84H8/VwrmIZ7EqICcVgr0DQ2l7GefB5JmdsFwNW51aS7zUfvGWnC4qiRc2v/cjw35pLZ2R6u2PDke13I5sQzIdnzy/ehBfx4rrGwpFxn0WSU37Yh+lB7ZBf5yfCsLXYizSD5b3H7nQfC6leZvEfnChBPxnHF/eDrBkzF+naDkKepPANCGvTNRJP/H8fLtbUTISRokrve3Ty5HmJRSeNx18wzesu/+jZsZiEcPucF/mkWZfY3bVs6dn+3zoekhD391JbXmp2QrX+5pFroRsrm70g1qpjrgRHwEt10i0d6t84LNzS8Aff/yd8GuiLCYGPt5mP3NubkYjT8CGwm7B+a4BY8uAxir9Ixyy/BQj5ZOcm5CJ43yJbeCibdyia9NHN2pQDT2hn6pefOmxlEP5ZsP3GLfPgDdKBvgPtUyDpa/YL2HDG1vp1Xha/oqo/grQX4JG+kHV5uzT07K1bTw/MeCzHj4v2W8LNqzOMjy3iBgJZglu+fXHV5icS8555r8KfcI/L+NFiYp1bKJ88rVvBau3k0bbRGrs+3jrNtUFsN2u/FhvHtrkr2F645pOYV/8EB2ik7DCH++3PvKBM64bnT8VPnjDxM/Ou4+fmFbvFeAbp3uU8u+zM6/qQSDweYftCI63HGBv5806dftrX8ju07tOcT1U/c7rVmTKTsbKNN1afTyb1XB3uzq77h75hOp6blle/vQHEpfN+Vui9u0ZWc75/Zyw081WmwF4rOS9BH/MSkkHN9Y7j9e/Y6DY/zCNAgwWXRo64IaxljRg4B92iLw4HCxoDSMAle3AAkQ/iaGCUCcrhmO50fbBpx9joTvH3qqO50Sew6qbnx9DwLiF+I8C4HLX2lp7hD6NTQImodrQskKl7eyIkQ/F6jD0X0bp9T1sv6HOZoNFFTcM6sxBTvMs3zfrFM6GK5Pip1/9FHgMOu/G/usvx3zaUqtjK7amGzK8eSyC7VhW1KHDzRTDMZosp4+LMTpmncTXRoF6qWK79qd85EKNj/iSC9rQZt/ZvWxqCytr9v0rHd/9OQws3OPdKa40AGinODDeR0sH5p1sfop2jRvxb9tyOucWwqKlg/9WiSCtssw6C5CfL1G/2g0u5Y0zXmW7b/0hHl6lO2BFrIl/UlCLB7l40EsMgv6gGA+SUmjD83nxl/o0f1i+u5ru9Zf9KdZWRqpdTchMydNOWKIWYYpzou6Wr8HFvcbW7CYH3JCVW99oKumwiDY4Ne5v6yst3hRpW1uhb7w0nqaX2FcGwiBfl5308mmyJy5TQUrPTCI49BTplr0E4ZG9SAZlwC7ehyNrnQRKvC57OQx736xxVQ++64nb4oys4wIDsZcDL4diz85e+rG5FFLbtLJv7pMOj5U7OdLAE7N2URi9LFDPdYIdydWiEq9f81v+ctTsutg5iU3QWEbX4uYlDJREK2zwDgr3xdi0Oc+XhvzBYxCJcyshyIzu43TnkVBiy/6lrqTsloqvD+Kt6DkHCLL5iX48xDNtKHwwjJqT/vzII2B3oijO6C3c+cAGfVCGwvFESd5BOgwbFwINSMzuTf6uq9NyUpHg9GWX75bD5BHeflGdTaYXR56qmbky44MII7diXJo+hoJFhR15NuQJWlbWqZGDNxFaoGj5m+1gMO9TK3w1gmrEUo4JXulLkKj4My6b/hiWE3wUnhz/duf59hpgKo5ffqSbeKeQMyVi22AsLHGR0FxXE+HYie3Rm5gU6ts6Y0Qx6aTFEwjdCRz8JUN+1EE6VPRys13icRf1dVtviGOoT//gKKfKS8dVK77A5hCws97c7XcnAr3mPFuE4xIVF3Vut48a+E7pEsSe+uZKBlDIm+3kI1uXjtthKRO7mKLX+jy7TsHRRy9TCwOHlPd4ElXqRHidV/KPfJQB+bTb6cXR68MsR7MFt54Xkv+5CUV+WK8XlcFDg59bpQmF36nIg3lDQ2ZuLr+Ijnm90rtOy0COg8y6HRHrYwqw/lIMPkBlOGGFqVMr204vWe4if2wcFhnU6HMIj3fpahtOoYnnN7/8HuLb1Z25C2bGXF96BrNTSyRKIxf68fBlS33EtzNMxaV9YWodr6esvtiX7It9KbrwUnI5W1ElZTlGuDoyX+XSy10QvRfLoJ5O1NN2Z9EFLjCxWRqOP/gs5wMIz80G6pvMIwDT70Wld8sNrQtur1J9CUlcSKTflgnGwZwXo2AqJuvqjyBpZTV4th1yJM5ULsu6q0rlUyfInPaq2rEpAbIZELW+vnKvRG2XLqlnoSQpNU5CN88zYT9eMVwGeQlt91Yym1OfYst59wenG5GWHlBT+lNWqT8LV6Dm2IDGCMr6KtyrDS01fo1f41dcy8KRLvzNSF0AAh7G8/kxX37A4/DCikG9ncREKW6hJgh5Jfdqd5kwmxb0t9CnDxHlN72wr8q4ymkyGV2pIHdVlPeVV4vDbn8hTd4+9HGFhyk81rkVjcP9XsnOWdSjvsp+WOD0ysi8y1rte75LbqTMySPwBrq7h1yLvWv+G1f7DXTGPabKG4DGZH+tmpHriWeuBlDxcFjdtstex9OOgf39TvgpXw6IniumdlTADmQQB9SKCyj0BtezmPiSGKi8RIZs97PfnXknlbSejawIMGdtXsN0X64Lb1y86zMz9tj5Dovy0+fuSL6eYyJJLhyCcNZHkcPIdH5/jk8YSFFYdnePyZ0+yq4fbwJUPGLEs2nruDpiPBWJX+vSB3ktvB6mPiiDXqVKUlpTjdrkzPgCFb+Jq5pEN9XVINYeT6IjEN7qiyrOUlzHTZhIiDJKy3Z0xror6WRNef3aMfYmWPiDXZgx8VVl4o2P40qIXekfdzi3dSOrZZiNIzkg++n7C5PP8PcYcEwnfNAqi47vcfirmWHR4zC7mF3ZzqBxo5J/0va/MULY32As0OBqT3zFO2aMx1NBUvSw/5gddo53vxjvWBHCkb5Wn9/L4gH4817djpdc9kp3Il/sGLc8vqIcrjkpRH7x4IhF3H6fz+9KE5bFn3FJqVtzGg4qlqUSTdbaUJ3iSEbiHCu/khgL1xdw+ysRdrN31HFRbByWCWNr4DnQ+1ojMXSF0/b4mPyWb8KAS8O9msTdJv8P6fBXNa5B0LXAJl5boLK/mnw+SsriWVqb0IV6MsTrZW0yg1r/jAfI4ctf+qO6pbrOVx0vYk4Ipi3DtzWfhxM7SM2LAtjV4WAGHGC1SYevUVqmMP3JTDHjf6PuEGGKENR0TtTYaZH8Uo01QEzgNh+aIhB17xn0zr7uHBf2KgpOjjQItS/PAY8AvLt4TQopohvzX2/4ICPdq2cR8KvXD8ZYTmmggWrenT3FXFoLR/sz/GQisihTkD3gT3gzvuPO/QrQ6ISZzKA5XYIrV5Mw+J1B9+r7X5e481FeWjp3i2/BiGRYtyGRCszolNvIkJmJBDkasRfLR5zOJg3lk860AeH/Nyw93WNKAjxRujRt3iIJh7OwYfwhXQh/1Me52rUvqIL+xhl9O9gMkkePRtuvyDu4q5QSO7Nudwj3/mOdrHO8o3lUX+OTnqLUnjpsjwacFqczJnQ8kn7VffN4Su2vJtMKUdV3dXDetFnJUHDbJsQ+XjvnVNDdAyeFtck7b/Y7G5StQEe2LGatNBzS5jUxGU8kkJiRdn3uJHsUOvd9QyoqIjeKUlTb7H2jD5UJNr7q+Ud5JsonffRcks36gzc7lmT/bNepx9xFo6GdrphFOJeKbKtXGze4hhYZq0E47SV2vNpPV3H8r79z19heZnl3h+6TIygn85LRY/WPSwNDC0RDGablBLevQ5JEQfFem/8N6w7hDjy88cIi5z6OCt+fXXtxOYMpKLYwZ/yBWy+oRkv+lPk/JhfgPiDqAvqyQcGx1nrC0BJNTxNDID+RKfis4hAphOCnAjU6hyIZpRvmfRUDuXUOh5QoMz52qNT6nnJ3C89rH4PLJpv4kduKkbwn6YZ0+ib9VB/DgzkU2ecf08I1QncRjW0PeryRwjOsPSbXpaldVEppMCuFME0zp697kv/hRnAYKdEV7KuS9tpDB0gf7S3tDpclNO0ftz1Kdqq3tsCpP9Mi2widVSEkr+ARhSrt3z+A9uj/9F+/Y27GcDcAeI3lishs28p+lMsUqPBXcYlp4XdP+8yqHuoVu/2qmqOV804I1fVfOWkDXFnZ5edrZcKt63hwl8atjxjl4+yJkMlIlVNpGgl7lg7kbVO5m3EmRqhC7Y6wfxDZIIWbO99WYt+BbxeFRSiHLlBdWehXZPBgm/PUKMcoCJiFDRYb2IGqJWRCPQg3Bu1WrWmCbcqcZYxlu4j5bxr6DCy8GVaQPd4gd9vEtZYOCtln/rSb8EFWreR8tE0Fd87KCcgK4xNjpebC7fENk/rVHcNBbgHArMr6xb12bl8BsYFw51tNUfxNFIRjE3VfvE7R6BjvVviFRbUMUPi1OdVw177pMb8NWsmUkOsgTNNFa1Bp7XycmgBL+IjEWjoXds12pJLewdQBPK5tyPflEoptBda/5OE5bc7MNuOHFyDSzZ0E6mvwFDRJt0eQWFfV8PdJxcvPUqN9A6h89O7fuWuTedTeASsEM/+VCnlAMv+vrfXCXt8inSpSjZEayqahegT0quCcvWx9t0kbULf5TtSAyfHAZvqiKzqorJVom0klQkeeSep0sXyJWolwJVGjCFi8luxJ9dFlHv5UXGyT5kA79P0cd9KdSlu3ENo/woCEt4C7xOc6/BivRO41K8zKYwUZuXacYYKzyhkPnm1QxDYGcXZIgx2gh3Qu2MiOJjdvl7AiTthpiSC1D4tVz2LJxDmK4dmNQejRRQVFyeHlreiETmsskygXrq1nZI8n6xUC7YJCw7UHliKXebU9hkvNyAQn1MSsmyayeyXadIO0wrASTBNrXCbn9N05gEx8HhIEvu+cyGIOpWF8jX5+mQjoSbEqCPdAwvEnq7cnwo5UXzoHCyyfSIlyVtxdbPA79nDUY1I9nxlke8DmoP1wrXAJ1/t7T2K0k92bMIRcEGniYRtsob5bSgN8ww6a6chpQG18dOzvKD43VCxF6VchBzeVR/lYXxqfHNgiF2fXQYwTZABhgnqNEED7KM5VDaKI2LXLiPjsyXH0MfD8nCI8ooCfc4qFV1qYBycv42KY8hmOaLJz0BtBD1r9vFoRIbzZOwlHeWiByyptTIPYL2nb/weE3Ygo3fwXWrpHUl6F42kHnKmzzaJ2+nBrxK7cWwP2Yf2+6enVnoeUNVz/ent8RsqKyfqvUkzMmAXxD75Z0fNhHvsPTRIDKW9MJjol1tz43eqnnZed4egA7mexzguc7mWcJj6GJMueU9nePL65tCUoN7fCOTP76vYxpmDckJvlIj6LJOx4eaZyFwGC2MSFSkIy5rc3CyL1+6GP2Pe2TR95OLwqx7KGLxrIZo/rtUuy4L/zPs+4x/p37ueGL/+OqWs7cCiAOEnadoHokuAVqekQuK760jYNcPV2FX1VnyDhw3tTN7F8x0asfxtXaP/EkTv/JcXdzfS13r04DY4fKCd+/TgoMNa14tH7Pz0dGTS+7ifYD9kxIoJMkNrRcRLlrfV4VIf0Cnv0HH0d7/RPoulsogdWppmtKG+flH70FHNYn88xTLeVwqn/nHsU1a8Yl0v6d6GAtHrem7xn7HoIJMDp27/zNNGJybP0yFCBkBwAdK0IBOYwlf38LYeqqOch1T/kZD0DCkHI+dJsWuUP+c58Eor0a/+sperW+pym8p1Fi2OKdJvucRe8a/EDu1EC2rzh8kfwIILf2R9yS/8j/vZUvZB9//gFbu9qy6QFn+mTf+2h3fM+o/hqWR3SgFJC1HJ9eZJ76ED734tcjXrRfx+iHWRXa1PA9B2hyR2ZeczpGOwMWLoDObfwQBg6Wv6nX20A1fYNvhvSw7BFPXYi9KOZvP7fuHoJPtFB8SwpiW0in9E0X6MJe+UHwJ4oxqTm93eEgRwXhaH5X0UnkCIKwtUCJWoQuYLddAKJSGkWyLl1RRhSwkex4B/qdjqTGjsR+C2MNFiXus16AQdWUG5kSoWOtl6yvfxnAbR7p/PUU19Cz9Y/tM800hbg80TYEvQZuNghBn7lrAnEB2P+67tg/bdOYU9oT56uI5nTPQHiH9drER2rvpzgNoHpY/BUa1gvAcz39A6vVDvkp0FUwtoZci6YuYXTChUZhI/fJEBcnjL0yAZ40rUE0iNGvecK2fxVwkFxCeK01Nkh2U7Y33QY5EDmxW2hkYYgODQa3nI4RoiyEEAKqj/V3k3GWTLH/JMsWtQySGzLQIAY4WosWD9BKFBNXO8MO1Gl78HAaSs3N1kb9dHseA65nskJb8luNorStx3N/u0RTSwek4dolMUjXcZFUzR4a5VVGwBf5hWATyci01ttu+Zc0VsZvIqzH+0CDtJAyNHFHMyZ+e2yMr/NIe6H2j3KNfbLFuj28gw4VuIVsSq7OFr4WCF7zszM3MP+vdJ8nhqEsqId1XpN8NuuhW9T41jAHN4Z/YmOanXJyV3BmWzv8KLVDd/2QNJJ44R/hKfEf46VQpWZXaGAWtN8tdFKzSwgbatlbq7zyzDJCVuXW+N51zC71+lIIy7NdegxhUVCxGqlRgGGjVqM+zQoCmEO/TpCGY+79ETgNQt7zUJB1RrCebfh1t+CbmKKLMW2UfoLpcOtkN1ehf8AGu7M+uo7EI81jG8qdkphEcv2LMqkeZJXuPdPwP3VgFUodeJFgbfM2toeXktOvj/JJ9LwEY+wIPpA0Bpyso5nOmV1/ljIta9zI6t1E6V3QjjEN6horW8kh/4uJLd+Wsb9rp/qv+sf5d8b+kvpKVm6l74nZ5RHQ+y6bRNGeQjVhitNEmGsqsTknoPM7eT+riHKdBPA6TCu7QyiTBUCPn0XxmMZH3lDnJvCNuUfVsEpjVKf4XNVvcOuDp0Elw+PBQKXpdLJl/f0NCLYkf9gC73u2C5re8ytgjp5ioewoma4KS7rbagFSbzL5MBUcaWNuR+VfFbQueky9EvbUc0/t6T9UkVcCMTO//0g6jj2q/D89MA/di09aGza/a/95s/pW0bJpiRazz7u6S/eUjuskp9o7XSdYbh5X27Dc2deolNCLoQ5g9pG9jnHWSrXRbjW3IvN219yV5Nerq7qGNoPYu18NXMCMOihL7YPbdU/55J8XIe8qz3dgBSBq1FGHMbmO3JH5cnHp90d7xS37aIlnlpu/s+cGiyOU1cu27pr12p2R5+HlWl7uezyzmY6fXsTHY5uEQWYvVQNLBP9TU9p+PEnLb/aGSLVcibcZd9pevwdu0Gn/2FQ477z1h2+V3bY38RSDwisTTL28E3q9RCi2/j5pdGXTow2R8nAaEf6JvoybLfSqjwR0uJ6d+Fy03pZ6vPCifS8PtbjMP0npkQMKNzqQANfuioxxmsutabcgApq2f2GHVS1j0+ltV9dcmoVQ4Xa9ov/MQFlP7hKgiaMnMrlj2HiUrHDYt1OAXR2YGvoNZc032kLf/NFPQVN1bsN+3fXfwBc9gvvQkKNQS66mfo+wLRTElI5hovX+t8hiFWoHA+kAlFxQYQe11xcfUn6rOMJ7oog4urE8SIGGYcoYk5/aln3+qPEW1/eys/LsZOyHbVZO7XpUkoTep3TYpXFGS6zLAxE2S+5+kbf3UNKwORcqhqf4Im5AlHOT3gaaqKTofrrvhAvh095ppS+7WKl1mVYbnhf/UR2MLdyHhMhU8zXntMv8Wa5Mvvxsj41Y6t787ud8WiCrV84NGr+xHby+6APTL/NxuszKLZ9RtK6AmwVtV70Hqf1OWFtUMxC91W1XPcmcm39GJR6VFbEkZfuJ1cj9Bc2J1bvAa//EWZxj8b89w42it6iSlGHrVdNZImdkbC0Fk3HXDZ2PXEbHlmpzPagNN0+wp0rEMnMFKaTZt9IDX5JjxW78ekVWAOALvp4gBud+PvQ9A0I6FBnNq6jsuJOWtP/a9ibTJ1M8ecEgRa92N2+Mjdoxakx8kAEn3Gbu1+HovC6iFVf/9qjsudFqvl1VFhl0KaI8HayYGqAUsrYIhF1Ns2kufHL3y/7/3yDremph1xnTQKscK3hIuQnsuIPK4aAVn3QockdywBrbrLHOpBDSafApfqnjrn62fdT81VrtNCOZoRXKLKVgjt92dhke685MuKtXhF9/sdkBeRs+/iHanFikMRbXz75o5rUwZLLqvpHdxbXbp5OZ6v6WenrRV/W+oTXXZTT8Y9clzdZ/jucqnlsJyAr9c6v0Pz2GdMKGHTqBRj+ewfL1vVhWHVVX1Su2veWsFZRY72C3iwYIYzEq0JBOTut4x4rmZvR9qXQTjGHLlNXfBe7A7KD2xuKL6tSkdz8FHZm7yqf/DCuAh9EpWdMfA6vmjcqs7J9if7APogxcp+pwjv9aN1GVWbQ9MSfr+LXMh/3n8BRH7l2oM4lVHBut8qfBIcbUfdEr0DwGhXhGBMhsb42osNhLQogf587Z+7qr9qiGictdneZ7E5jzoqqkZ+jw15rE2rtzF9ytrE5pLbRNvtNQLfNdYz/kpnXndnRrQi0964yiCbbtvtOprp5m5UN7lHbcrzoAP8qBHohP1hwot2KP8FeiHjEs3efSwPlG//Cl3S0ctGqfNoHM4c/o60WJgsaH2gBQnSPKJeebRdVofzNr3ICLt72bQ5WbGXJj64ecU1pSQlQGQ9h3FwrnOQ82ODbcVsRIbDvsvCFra3R3lKsZjTtbfhpqBprLT/pHp2/9MEHGrOBkQxrXWmX2pDk2C+dtCnOUHviOOFLIR07ejRZwqgELpzfK+GNM/VBacy/+XqMOydL52LLnS9Fll+Ntk9iglv8Gymr3HW4c/XT01sB5RL2ltx/k64WjKIJjyQHGFxlvtOP4fp+mjmD3zN1z9TUPwhsUDCZieVt/d936OezqL93COcDZZiL6RIMMRNsS3/fueKXV2+Q8cI6Bbyximb/Rue9Sh4H5K0+ou319hxlf4VEnweXBNsczTfMU6eIYV6TULu7QFcNb7B0R3ZLOlEVXVNa5mijrylTTO/5fSxHwqeZFurNjzs1X/bGF/P/x9tpLP4g+jmzeA1F6j5GmL85OSuer/s699L+CqUN3CmrX+wVn07hL7PrSVAr4tJko9mfM/1/ziEMfrtDXqh6mSp84CCH9u/JtkgMBHNDvXZXF1AYOjCqevwEuRyfYRjdheLzOAdgPiYqaE202ExPQo+QBbzBT+vZ5As/vzSJIMGHHfD98x1InD6f+fdj7ydwWm6xwGU/vaaxATMaIWm+p/bKoLwQIKPLNFg9WYEtFySkDLaMferOwoDo4XAOEUk2o7r1+4k5rf3d7sI6bxPXbv/eoeLBYas4MafqhWl0qfuwhWA8Pyf23vdtIFWK9MhSvBgF2vesClu77b3ltdwFeJvwS9cUEnu58dL1ATm77YhS7jyefhqwBG1L04iWkv29Gvag5O3YtJfHWpyRRdYj3SIcfSytzmQef85sf3Z4stO/NyfPEs9ttrNZHpWZJo1dB/5iK4iCmz6/bGaF8TOAHQNcruvBbEi0n3LvUob5vVCQlFz6h6HMgFODu9Zj/GOfGz1y8FuCoSXDksjDPb/j9Kajhkd+49HA1sKUttz0VxaVuYzKXAyG/D6EN05YyhvtEzCpYm5KokjJYGg4xexL2IqQt8wEw1qY8htWJ07gc0Pij5GpZ7/lN0v3zGg055eZ9x0CYy7Hkx+sganZ6GwEiIrUkJ9Aak8UZvkp3AZ8bPB5sPYKTKkUi9X96NTivoo9oG31w/jcMz6WISsN+W2rfGXakDhFpheNjaEcSWtyfOQ3rBBY54a84xU+lnBv3FEe//axwedRUtoOaemU+L+swJRLcbXTbng0bsfRaN8+5jcgZzLH4UktISYwGPIGK6Mm44/0xqKEf8JgFfh6ANYvcr5KHByGlkzMDCC/ce/M0aQpbfGNQNm735BQxr6NDvurT+BzLoFdj97DlPb6vqfOHa1cRiq7WNh/3qFua00pqafLXkfxrZ2cpThHDLcXAHumbafFwmX0W9Xzlab0zedvni+VN3fv/mTM1NQW10vz+idZGb/l1p8E2NniwvV7K8VLvfGpJe7Ha0wQgVCMVa79H4eYk9i/j3JB/1TFCIxKTPDjUCxA9yw7gd8e2PNqNO4cWLpra5AMVp/IUq5cU/3PktWS3df1YX7WjY7HQSZm2hhoIgqNLkH3RbdrIeiwxfAY0QuHikVUet4g0IFMx8kGu2vQvcd3UacsfD/tqJ+jXo3aeiZoQgav3a22lnIVquBB36Rj9s8t4xoy0hPxI7rT3pZymh83Zezqi8/kOF0LR/zikPTQGpno86kGvbMl60kem5lj1Jq8mAqaAgGJQ6VW81BA0we2I3MTuu4AREmqhR/UYwpqMxH9JsAsaFg9RdqvYui7luF9C5nPphxQ5xt3AbPgd19NA7DA+AHpeAyRfzN4pSRYOHNTlVlwHYURd00enzfJRS8uqiRval8+CkdJ1N8rjXA1mQrma5eRwj/M6Ol9YNM8qrOR1CXs05PXx/2NW7LSV2G/GoDzlLHJCxxSLKs+94jco5+2rUZSTkrekq/Ef+FMnqK7uKqcB7/7fPHZPFyOSphusMouYVVeeXvuZDqr/uNh/V5nj2hVY/mhwNnlzYxf+Bhq9sDnTizz4TpM/932bDuqGkyhMTAWxjkWGfiB0f5nASzv9n85XCeNHZU8XC4WvEZ/D/DfdeOX7YLVYSf6d7pCKSWIiOFiHygRVMJozjTUTz4w5poFCt2FcFHH0NUKGFwD16CE0IHqHWFcCS+STcTygV7CT9ka/+e6wIw0kHVhiLiVDNoJwpyyCeiTI/CM3IdXE+jdBG/E8L4g0hKkCj2ExFCTWr+nQ12VFd6js7Xuif8TfvodZu3t/xFjeX4MFarYYVkBYI0mtgSF2iPYtdv1r1GfuzysWilVfGEqseHk4ggi3ea+llv9eZTih6xeW40/hfO0G1q/ZP+iOoafhov57yD3FYKDyGZEDw29pNVrGxoy1s5oJDd/cK3DwmLp22wPk0lV99WRJiyuWImsBkeOyp93v3kcOROuJtgge4V0SbMfIev13zTi+LO8GiOgmWpS7C00YoRklAeJPIVr1GTnoXtBhGS/Ofgv4e3EOL6oOIh85pPV4Qp6zgGdbq03Ru4GvXjqPhyzC7j8Xt9hgIRsIpvit8vW/EBk929uShxh0e2GjmT7a1OKoNykU3U6sHwgqDJRrtDTpDP5CDJdSEcM0DeXSjK4BGoeewooYkgSqAKCt7UsZairefbrnHEYvESrDg/tSoi7r+ekBIWGc1FLJYzunIEUjGMGTmjAgMWXBbPphxuDJGih5vokme6TD6v59vZxc5BsWnLOQxpdzttYFESOgBOHl1xiyZemHYoeG7F94oMz9rGP5AZJuph3de/bhwjfFr+cxx7uCqiba6TPmuUd0se3uqhZ3nNowYR7tth2TP1CZwyX+JDRfO8RqC6Ai/+EGx6KZYtNND3ZrHifee0HGnicm5GXpOg46c2+Krh8QtZzqixEEJEdmyDDAow6QTKGMpLZRfScLW6FsPOjZiRKFUUbO9eq0q2pM6CwbN/jBBCECAvvRBBVAs2SIpbodXXJ9Hkwx4n2QgOyLXYGvTjLdly1ssR4AvJzi4HYrBtmZNsjz/pGmpD1nPr/+AV3JYlSa/cHYXNdWEuV4gT2NLhlGFH1O2f/kL0DmmlLTzj0FbrgRnwOpJia+Mp8K7+4ux7iJ2Zx3qgocoQybnaH1dufJcK0MdOqNzDzWa2mi+vWIOfsX2bh37CC+UuhqLKWyiKiw600zxsWMHPHbqxkAcgzt6WHmMftA43OoXVpPtN4hMV43rrRq8rXqjITxjBYPt/FKE1BjIht3udIfTqde+QQ/cCDkds6lc8E7MwsdSGPvhjzNXmWxysUmYsCojqvbNQVnOZKx2Rh7Pnvfvo/tsrNXuZwBy27Ff/YKpArzrW56o/L3/v963jCk4Vvkkiwfrs9xmI0yh33c+2dbx4DI+cWazaVfu6tr5ylcUhHImFw4Yy2P3wg3m97wqIwPUhBSjIJ6oIXOKJrgEqwoa04dROYH3jaEkBcN0QFPXJL6JIBAPycpKgbdC2beb/CoH0bjf/KwoE0ytB8zRMukqYSXf1aN339fdiqC30LO2k5Gr4vJg5elwYs8OT+2GbhzJiY5zfGGz1JIF6n+xCNdJHhMKt3CrKpr0bpkAQXxOUTj8yDa2LxRV174FpWoV5FLrXKzHJmdAnJVtf5mswBUAi8uQxhn6RDPTfhY+jU08ckaK0EBIgYkJt29huoHLurIBlGHYOTU3Glp3J1r/0IuBV93858+u8KibEoBDGt32UjabTRPRW8/dAL/+EwO+aB9EBGsJQgcA0WzItOkyaOAXdDNY+6ev6otOfeV6C0tn7ulaJsMG8SufJv+x8HpJFrS4WYkXLsl+A3dFDGRaOWcxvwMX8ML3jvZmAj6dgpdjJeXlgwP7DeKf0wJiaG/A/BPCe+sUJXk+N0Tt5KRyhDPN9HfmlPlxsMlxUHMcAVaqzHKln24XDP1PKNIndYS6K9SjPLQLvTQj+XwiSo80bw+tMNgCrCK67KHyCQ3FotSQ3bLIerQ4Kuftucl2ZctXuYGJADIYrmzGYg6zYwCr5Cy03S/pY5AaDLTzvkwSkJcVtMSIfzxOABwdqXNuu56eTdqUpgLlheozYyPx+A+y25/2dE6nvm8T581F5z35BQHHO1if2sM5DcmBlCAewQxa0onuNv8KvHPlAyPOZq4A+MiRN7km4ciz2TOXGsXcrYpDit/pLhFk65NhOYl6g8l1zL7ar8YaiRhGik0+rQKXXEI81SdzQenN3TBV/R2WZYLtoQgMwvkA6BgRrlxTgpc9RoqvmwswLcjwhFfZufyf5lC6hGYDZuMA6f4if2FuknUPA0r6GT5P9xLu5eBKQnUWU2CnSAplITeQ9FV8Yu66+w94lqyq0G9aSORFpUyNk/PFJXuVaorPko/yd/xaDrr5qkPNO0x99C3tCQOjCsYryGWASdKp42uUpDDIdectptu39J5uYSqCoRH19SxvF3WS+6/rVEMeYE3bxSgAE6OtnIqknjNC/PpAlhS7VvhCe6iUMoti4+NawWk0fotBwOvgl+Zy3nhZwvAeLkvW8oA29BV9lFIwYB2XcfGixjfoKkIdm2Gs5Aj4gJW17AtsoIMMQj4OD1lTirlYINF61NG6UTVyREPg2cWrsWatn04/4RVLB2DunXd8GJRI2Za9/+MV50gt4zt4R/sxD/wVybqSozeoqVbPKgoK2VB0L89a9IIcIR9NuTHbWv2E4a23l1dBnEDW+apG+iF6Z5Ojfi9dOykVCf7wxRwjnQ9fh8nDuU/+D7efW30s71X30mO4eo9w1aMW1ChyCNDikklbOz/eYhFURl5iAOaTpNXUaI1wkXnVtghgtKSuhlfGZpPb+SpPThL39PnQnLeMeyUP7P1WIXjA46yTTOHvvjA6YFJJje2nqEzMKnSdKKRjCy7yPKNeMYWvhuNg/LlK9BxhGJCuyN2cruAso8uR0WeEWeYNZ8ECK4sdI9Gw/wK42xKMQSudgkMH4fO3LuEjvsEECXlx6aVaRErTb9N510blxkRegsVDtnnOJyQLd1DLOXZJqT6BH5gZT6Uc/t0orxxKwuN4mL8ZxL1C1jKg3REcJwg9rF0SXeuel4XDqZJmBRdWR0h8Pqhkw5aVk9sM9TvUxNS6QNOkHpxqk+d7B7e5iufFSTHA4xJinRUqZ5HLvNssxy1SCBz5vap9JnLv838gEtDf1Qri+bF88VA0B65P5wxj4Ihpgz0XMu5rnjIsPuvgR7+egamBnC41tQMYwZrtlxItedMzZKVkKKTahdHsAuszEeFtIgk0TG8maPy4TT8gQrhuJThbWB6G0POh6oVE0MNCXU5X/50SeshYZT+53laLv5VN53q3e23m4iNZhkDe0jZkk3MQ+hAwuVP/dq9l/WUvWuMuAq5QDZfVOCVGzftZq7cY4AgXrhv23x1CGgGFzPXZTs+mwGMTbPyMdsSZRA7Wk+fuHZNbTluH5pdXTBDA9U7Deg1bNG5fkkl48/7HauwV6zM/fY7i+p3e15GoJ+vQPMPTKyIqwL7e9sQ9eaZ5G+JysPcaO+AKabVmETULHMPqhWlQqVDw03oM8qAJvkr74WcuhsI3egEz48Cj0cnd3QYqhsPQXY8BirVraDLrTs+h+4tQIcrfaiv823ehfFVtUUG5XMHTNOku7qdJWyIGug+rtIZ+8BKDxwon69gbFY0cBKZS8IXNSrMwH773FNwZ1DMlwteh4IrzfAV6AsoycJRQ6o1Q2XfVXKLJKZlCU2Ciw+4AVVSOGcBxUNLKbO61wnmly2VuPDgXmP8He0HEkYEyF0eYeOrdaorIZIoKNRspkkyKh/iULXAWQlLz2x6ap5Amr2I2OB2fRhW8hNLLQIm6hXycDjzicV1BoGSuvwuuUi5KGOkOGZb9bpeU2SviQnMTOXBVdV+og2lh9jN3Yi7BTA4kQDQiL08xkwlzES/6lGQ1EHeCBpRIvI0FZHkuNcKbPJLd+XV2xfyOm6Lxb/KiVLaL0J6P8WRem7KbjAmCegIad/4wjjd2iOtMMo5NUBQWs4TxZHl20VFq7lTfENFZferLo2VYm6ozDxfGJZI6D79FEsab3LavjUz3GSsB8dco+XviRzyPajhlxHs7ddzcUcT5Fxx1jYUik09hai5sVFszAUNofun7J3f0KGlXYS3hJHFK7ZT4j6vPNJh0OTi+8gFm+iiH9YtqLGG+W/W+pDNJ6P1vYmyFGKRfc9DlR4JZUcOiQDRvMftbBI3Z+NtVcZ1z2X6hPgl2/yzu2o+9JIiOeGM3+85alGGmwK1lEyKtp70bYgChewKlCLtVUmlKpbzvsNZRbDJFqWQdWWs7D3ilSJogJtNXdC47XVZskc+2g0xABEliXOvbWdStKuXJ0XWgiNIYfSVS1vzx5INyhrDc2y55G2v9OdMOHYShJdw1neYOIpQXopFWTuR1qoOgVlo5rqIWMg/8P9R54/hDdALDPB8vR9Q+QMk6fHrBzptW5BRQuPwWGrRSPCClyG66jck4WLbMvJm5itGFzeMd9Ez2DTlxOsMqxAE2QvciQzMiS6ColK5Bh/P8cRD4bS02tPXPxVaip7FL8uqitVpFia+rHr10wGwiER4if3brVyoTmGoU1+Ooq73fKy6QPj6la1mJ2qJ5938t6XIU0ChGChdl/zzCR5qSaH7Z364VVYUMFWCsctw0eypyvyH9z1Qip1T/LEtftqt33y2JgXQ5C6qVlObgkOndzV7ZibjaI8v7N9fdSnzZm/5eFsf8T/2YQmnuXHhzULOuHHpv4kl827pDCOGqtF9h4H95B8ELG11efdf//zJ9m2Gbc84zVC9hvLx0v1hwJA7c5bSlWmjsz0PbAwp48uB4/DApTxoeC/j145qgYilue0Bx+e5qh6YvBHPMAgvcxXyt2flzwtDMuJJIboVSBaK/uPaa/WgvYkQ3mHhP43w7TVgLsD6S7E/gefHXRcIdQU+u7Fg/gXINqOh2wnHJyL0UoKWyZxKEKGcGQnuOEOfPrEsEo28mGcU1MccytPnV3UVAyLcZwBJDmZ2MIj3+Ve65rr2redFAa++FOp9X97oLo8O/cMeDytQPACAGp0luTV1BMYrV9CvOqzxA6ktbBrgqpXs22j96TvmHnAIEt9fTiJybXY86lFIpjcNGt10O+ocjTkX1KC+acZ0Ylhq/u44YW4UAd6yUl+9JkZp+Zh7yl8sWyRmb2wVZhhC87zxbSPtMbWS5sAobXXb1SQ886+Ib4d85KMnASW1ktTalZC5lHxS7I2Nl0eLHUjP88lwc6Yv6ehxN0Km3Liicv+8y4wgGLTxhk9msc9YxHP1xkHET+mUq8A49ybk+WCi427QeQi7A5s1mH4LSyLyz2DTPNSfXl+2U/wbqt0N2EyLhdFofctZD6FAONzdpYipk0RskuuKzJwtsxT+XgCRbxesRlWMAHJp+DnyCsm+ChAr06aejkfTJN6dzbPcgyM7o8thjek4o0OC2welH4Ve3XR1bZkDCtPVdr6/AGvbVlzZAZmNLtxGg3DM8Jf6IanU1atgLChT2dzPzgzTlsdlmaPdjiP0WPcz41ANnWY5wz7+tlONSjK82YLEiTOpcBvYjAXaR7Rbvmq5jTXCFZVw4bAtgBZO4fx/1MxBRo6bg8m75o2jIChbGIJHMnMoIzxXfqYzZ7sI+6fp/1QUdFEjEtRoAuXvSfu+wxjrbO5t3ZvD/oAXn75w7HENSKQzYXXPjqUc2wnnBVYXXn7Mx88fcig0Tmn+ddgWDsKU+NX93dsJ8Q4BCvyDoyQEFrjxcYPhjIMPO3lOPTJp4xRtu7Zl9DUl4uGmEazQWIkmbrU1tFLvs/QwUDkU0lsFP3gxigwSvIywIvsEAluEzdqTwYMtgAj5fbaBIsu7W7K89U8pCbnIl2WX8tklFnIovlS+MT3jjWKmC2a+TswhoNk6AHQPA8wEfXxtOazXqDAZbxgiu2k1y7q6MsCNXVS5KXYqsesFqNbjnWOE4BFjUv5h62wUh7Zx/FIvttcdHfNlgq2cm1Dw0NelnKcX1U6cUfasTdhlzJGHN3TdnOOmeVQ2fvzsKfCQe7OXeGzSvq4njQSg/KvdYc4RAnkcaaEhY13nx/p7S8XR2qMO4ghFe8xwtiqapKZGB9J+E919MG3ClCdU+hNBJZ/YtxyywgzpxjWMBUitdtqDKhhFc2Q5rLOEc0VKGm6loLq0Psl4Z81U0sMJ87FHjvcTkfkgYuB5x8yiEJ8VEh7U55oncxZGwG62etK4fbcGi565zJKBfm4QLPh1PWJqfOCzJ/bNHACWc+ep7/gdi11j6UFIXZ03Andq/o0n3vdS9fKHZy4RgEjoG0JH/yjkGyPMuFCHxdkyK8sZkGFPWHgiJ1LEaDEcCa+Rql4t6NXxo9f/s5B+nEMa/y+0gkOZtGLx+nXyBvD6mkMk2rfV/ZI880pq+4lFHIs8eLMj7y+YBJslKUoRDsKT7rtZkvnpV265+CLVGC7rZLXkvaVFZ7p6JU4fHkXR/xwdMqgHbubglim/EzdoNrxMWTHIp1OFLGyE0pV/ifkQptSJZ4xHEqh+2Bl17EpdCvtabD7EHTRqfV1TEqsZ3aMwMBhwzndqUjn+fAaIF9xy7tXRETMAgm0GkZUleMYbGWbWY4XTUfnL8j99PLuxZeah6jNh3nL3qFfZkWCtvg/fAkS86zO+LeiMIQuc5Q91ZuDcIK1dqI8HiwaTITItWNIh8voHiUcMQddQXsXZ2yKKpcu8+TJIVzkSt2uIp5b5dLw/+iuhkWJR5/Xs3VnrcSALqQhi0DtqycHLVt1FABptxunyL0ChNCevO6XEbI8f00i2dzOnL39AxHkAitkk/YU3ubjSQRCerCe18y9BnHKX1a78VJeLF0KvPdWuQ3aDqz6eMDM+5+XUc/Qt6Qohp6EemIWxQPCtQPTL8XMoHXQZwTYihSBFxaKoXZPpA3c4+S5t4q6nheCjkLWd4Huogd0nA3AR1vKSqk+eGKVe65jAfASaiO2hWY68JPelamSD34IRclPyJrO/RmbSNY7lKFkAUHXxlf6R2VcW0FXUREKeOBd0tIwnbEYDXMzS9S3zfzP5uWifnGioyCa6RuDOCKSseNXUA3hwR/hzjfW08PV8jsDbL9oeE7DaTB3jaIi0NVNanJhJHcxzXMFpmIBM93QPIfQwM1RjE73KYFbreZ0lm6kJiEJMswNM+lwlotjFXn+Msi6RrJ6740yQt7JZJg3Lh5hdV2gz1vSovv9a2H2QRD6ciyo0hwIy3Nml6cCVGB4iKSg3kJFpeAnwBCmyi1Gr/0TZyZRcSp5+NDa47LieAAFW2xWwAohEU2AG2BVYaHnqvsZqz6tWiOUZsbcMDXCCe6iBFdB00vmjsUhS8GMlF154LzLfkE8YDOzQ/ONdzpj1eqAWn7Dct7VJdZcn+2RXoljD7+u59NEYP3LS3NOOHPuqgX5v/mvHZc5bC5Kiu7z3LKD/a5yDN4R4DDT7qdLZx6pytnshhU0efc4fCfXzqwmv7rIkc+vUbVUMdPVL5OaavX/jbQ7b92e/87b2ynoy5cgQg7P+i3zk9/n/7yCq845LYQTOEBI4FbbP4OerExDEJ9oBDPc7l7e5tenlGzHaOug/WHhrfxiNqz7yNQ4I7yY1omw16uzW5Xe2+0gIDxfbxQauVKB8h3zZ9Ein9yejAgebVf6AuSQdzHelSyRK5vIeA06Yz2IoL2ebs9LJCPbbMD8/ux7+xCIul/UcAHNqlyKzv+fPHpp0YXMlK7z3ezRymGZmfWi016fExyf/rDPundkky/r00JcbMhVuwuLJUmiy5ZOg5Kgqe0ZmKLulgJlZKfAx2GLLrsGV6WbRfXtmKzt+nZTRvCLce4d+7biSd88vv0UNhktK48onEZFmBPQkOVLyJ9uCNrVP9TDKgnBjdl1ZlulqbHSbPdCWjN4SCd0f9z+lojg69GkJpMz5EhajHp4BJ5wDcI+xyUn/s/m518XYE7SWlPqxbyCjQseLpe9oHr6wZ9GtpeF4q21od4cCJ5e7H0H4zYSn/ET7UZVX5mha/yFI/UXNvLrqRvi3ZYUY1elawxQ3xdf6Kc2LCMvfP9kQ+u2S2My7dmn7GTSDybK5oLwT9pFo3aKay+90aRHrjHn3gV77lfhEkKfxfTQ7tO3+QuDmizSDH7Z7O4wwIXBUkOfW0IwyHC6uAyULtCKGJME0UMv6uBbDOZe+EYI6y8Uff3N/W1sfCW/9i/fpANAueiJQYHxdyav0sOM3IZNdGRjyTD3X5N+k633qBnTRcjyowwvPiTWn7NsBiWDzj8Zu0tw+9L4DWhE2jR7NltZmNfRJDflrSZajAs4C7yIr/jSEid8UVNn2nalToIr79na5Pu9fC0izBScd1fJGbA6QDhLB06MFGgtnzHsGIYFZyFWc6gtI5Xx+5gILQXmjIf5cq1X6ZHUPClqZeA+21Cc+Jj4O3oWvWUQxHSSOgAA5gE2+Kf/8rDOdydDCgnRpS9aj/duCDcrYoIo1Xno9xF0dgiym5Zo7bfsWfQfF27ODK2cHt4fR7TFY+34F2ONO+E1f9JYzdNt6b4V+unRFsk1d5Jh0caxP7kLClJ64HPtc8OJq5KCYoxGkvNVqw3jQzkGJRkqB/dPFFCaN3VDksaArcE1N/xO9ZBAzeWC8SDzZlL/oOwsaRjW8UTaRU+GPUENkbpms/VyaMDwJzF0X7wa673Na8oLZMCHPdM1c+6WpSNzu3asLTY8IwE6moMTm/h3/HVSPyoKq4inuQ1fC/ZFNobP+nSrqdIg0uGsQZu3FC4c9Nv8ZqqJHrvJ1resQHTMQ2kbadPd6VBhFgtdQekOtFo1on9P0k/j0x//BUaihNUVdK7NYNKoCEmq3LQQAosEDP7t0bHGokZ8+i/bn9cfamxIuXE4ODimOJJ1MSt1nWLnJWg1zlMB9J/HqsU2aI0mU9Tdab59TbAZ3nhUR3W+doQhWvklfVWtnileSRKKgfbrwP6RmqJD61VrX+eoghP4mqHHzd6xYEK/FjTQYMT9egQ++/khnaNZF26ijDPWtYrzPsW1K35I7hsZI+RwEc8P+YlYRQuLDau5mq088dLD8HmZoL75hZerv1ExJhSTLdYc3E4Lp5tOTJNPQ0WrNqqK2reJkhAZ6M5MrmrZCXuDq+AA+18yIpDkid7Kqi/JOlwzRFJzEepo0vB2vxR8o9aasvx3qdpENrwgcZcZv/6IEENoUOqP4fZyDaWYc13XJAqzEiHaSdSNC4i64tqHJWYZc4Z3gLKsE+r+q4gje8O2nMqxUcfuW6zn86SX0bKO52ADROIBCGNpOCse2ho1w+YSxrruiQeh9wz31G2H4Arv6IitCbXCDrBPTi+AHkH2svfPQpXZtZwESxOBf+hAzvlEkG1Ku6aRQgoH0UfXHmQIToxYMF1jJ9BzVaWk2v9PIs4m7kzTQtA7JaBK/uURjLTTwchM2ZQhVblnc66lZ8XoT4zxSL3eZm4a+ChOZi/bMqfas31pjcn48K11o/VX7ZnJwUGZipzrcYUYZVg4jSVqmBgQ4jDOCJgJXXAaKF7LbqSEX/Cd7eNtk1QxPBCxJiCKVKzzyzzcMveHLFqtlvJGmFjJkLPPjjpjFqkucBySSNgEeyGdzTFtRZ3y6et49ct62Jr6fdK0lvt95XoJJhdJXTRopUFfbXjg17L8MT9ILff1iXXaDv/UbVVB5WOWKn0trwAV/Unar+KqjtaUacLorSIQVP7I6TbolC+yjtDxtGFF4e9bMuMD2KuL8jPbLvlTysbBHukCLVE+5zznKg2HPzMFDl57VKhZz3AxfDYZzm2MPxn7a2og+RAIOoOEMPQnP/ZQfRYNEG1y4vtHHw1BVEZlnXNpAY+FWuoRkSuEzTJbjxfm+VHWhgtq74Vo+N+JBtd6bXst9GRFOqsRQtVdCTJf7EzV5K9ZqUzcm0MNKuhs6iSY9WHre3UPFXHcz5Ohf+VsrvUx2On1dCQOJ++6Ushh5JLV/XUCbPtpsweh6InNgQY0Gr3/TAfbX6nN94odwfBOnJHoGvP6MrLCQ83LlnSDt7qAbZh7YU6NlO9bOaaWhH8kV9b7YvUeV4j5WZHQgoe/Bi0iydbKXI5gomHbnDrTpHS+jeWjhEwP4AkVUxYYnNVCQJjVtPXMidTHsel45oRXxfAIxN6In2qp1elnCO/5YNFLr9xdmRiD05VmMGwgjknNOyZMPq5JvbMAYUDrMrRVFQxfI08tPiAEx/dpUXwTgGDSFpv+rj85NAhNSHsSDJLm1FylRM5jh2mzZNXDmshbjr18Qs0xJU8B+V4j7TSGNza3xF+OsiWkcqxnCB9oLHUwBHzxBIf0rqjpHK9JV3ufMMC7G624e2EIPZmtFYY9HfOy9gon8W6c7lLezNjSkgR0nLfsu+ZtwvJP+yfql9b6XiJxkcEjaLns4jyUWkIkjKSAesDKiV6/UvGO6ne6HtFDRVRG9icwfmE6RRxVgc3JdR2UoZjC2nItLBdQ+NYKzviLQ9cY1s+OAVTrLHBjpaT+tiRsNNUufM7rLrnuLeE64R4BIbltIicn5BNBysWfV6wN8XF4I4cCsnmXJAkTlQ0Ukl+QHt0Fe0k3gcTGN4ellQAXC9M7mdiuGJLXOTXBW+UT2dEo8YDWIew9DmohGpRxXZmA2hzP8byXy5Br3idqfDERfV78+384M7e+il7F6Jhl2YpiGXLaqfYtGq+KacpqcpoMyAhJQ5R8oydfv5UvwE7AptJ7r+fvvUn3NizM87Tl3SE7Xi315EzNHYbvzbNUIXvu0U2JYGuU0j0N9UwlDbwltUn6C9U6EaRKFJqEsAiX0LR1BNV8jvt0j8uHFQB2VRAO8MCXBjRfVBZYmAtcYMhwe+emoMiLjsMvLaIG67oombLAFKJt5VrkRL39qyBsLdB0e7jvzqhuNT+WsMipqS75tmuE+wnpkU9xCdNltcPdT2Qt49svduUIMr+tkYmx1/1LOblu/bVcbt/ninDndvV7uj4stm99isIUtsPVRn/t9vWbffG24HvmjDL/+3VzaXMipewvrfmk+sQ4sTNnIiutWNQr78bFN8oOFsk4clPAOjUUXQURzpRuNQZYbNq9PshQETIpSYrtYv0bdyLzJH5LS8QOCCQqJznBjOkKajVnCTxZ5VarRAFZxsMyoZpJ1goQwIWAXZF/DUsJ9M98sMjcBuLcGi+bVXEFn/YX8Q5DgMvwX6csTHgd4MskBcH0CklI3JSBv67rND00xo/VBoeSiuMwXI6/rUJ2xEIhPySmcz0mNz3glOUwc2pWcsgvEYOOTEW4AbOgt4knqSymVxN5qN3ptvrHo9LdqEsFbIgJ9v4pWlUWB+vuRQYcE6AuDjW1cO5+U1o5DPzAKloSt0Ia3q75MXfPNX3+5EdY/DnqpBpWCzPkqdhUVRJIjpUzVd33XwgiaKbaDH6u1TLAYKfgF8y+/KthHynO12BOT091UHI36CuMNJE2vTtqYXoMi+Cc2Lp+9+ajV1clcwBwzEnuKJow8YBgctu5IUspT7AHvbiaC7pDVch/C4WVdBJy14xNsO4yUeZg9V0cUeahys+UuAAmtFMiFAu8LyrzhbY/OXPcSjdrXONpTlMb31eQyJdb2PxGRW89jj2JpdCJcW+nj9U87D0APC1ixBh8BEhAz7G4xsKw31AdvvZHfIKx/K2rf8HuVt5uhts6A3YuBNBm2j29YQrLbW0PQFgERpN8tk9znWdH6OdAm8vT138oqXn35isn6+VrdkX2FDNxleYRKX4wciSokKFP6/xhV7H6hi6ZEB9qBbd/8bTIoiEJJsjOl7ZzB/6HH2lcjTPaTo2/kpYzteaMToZXozZ+YGy7dDvREpLz73DKyK7sNhuWne99s5teokev7YvG3hSD8tAxWCGvhktJebMvjyTV90q9BQeLPXvNqjBS4qqD2UY/dQSVjlgWxNMeb87O8MIyIVlICMJGddMTZSx0q+HyJyb/pUU/lNJpTM5uyE2HWaeL3c5HbAXn7bve88aMDBJkI5v+zb8zkL6v9Mjxlp6iUbxE6ITfbHMqJbXadRlxwi1h+dFCoJDy/AKn7YQsdvIpqZ2PexJa8OjN4RGf4a1mgJuL3HV42N+MZ1pNQTEtP2ci5hjTCiomCsvefB37DcvRYsSVGlVkO417eBmyNIfTtU6MwYgo3P/rrHD7t+57IabKTt1t7qp9L4tKkXAvkkTgyEOIkGxuPXzHnUp/OtOhnZWyjee6ueO+W6z2O5azYfyqkAca2Ebhxl5ZjAY1eVpHamTLvSgHP9TfsNEe11u+dIWa+gLR06BX3uBswcCXVKhzv8lqfkTe5CZ9x7m1Rro7WE7n2b8hddYCG6sN/K7A9TPm4bAOGMfwdP+Q8zA1zoLDFsTNZGMXpsU0LiwyIyZe8AY3uimYE/uppu1hBp5HbhZxN3eONIa1MgcipyOG3egaZGjklrF1AqTYqvJdP1SOx0XfC6aTzACdhNiAF3sMtKgj10y7E5QGlBYeU3L0iXIPoO+v2T/qYMD6J3BHoD07VXakrZz1tA/a+XMZ3O7Vs+oaeeE3sgtSJzLQq68+c7yd+4vPnIyOD/RR9YL2tPPy9Ol2mR52xVjAz4UpiRZGkCLUYrDyHNGWJzqV/Gk8sTUQLW1H5MwBPMk8vmrRnY6v8bK0KKEVWq+pjClFdQCq1bXRpx6RtmF0EUdQ5tKtKCHIZtcNZA24qaipjdDARe+2sWzWxrlprdCS7S910VQof+i1154Jn6/EljmI6Ti7qW3ZrFR8OlhgJLWw9JPtEj2v7VHSwEBzASCFrWK4Th+OvxW7E4CZj6spOyh+/eLLv6YXY5VDvwLJCgsl1sIm1T8WukSmCzVREhgX4Ait6Fk4ce4zqJFxR4IZ7b2JQutCWwVnOWe81qu61pQwJNc48pxX+pbe+7c3yqo52hfltu8FsO5lrBJPI79NnIcvT8O0kINe8CW8cOBAlWntmR661SOHGwEE4oNxv0qHDzVLhP3DE4Ak4IsIiPCQkpG83tq7VFUIDtbfOowbQ6KYCQfqRuEVj009DSYO4jSOOvb7jQm6Z858dNJau9xpxthgPQA3b8jQBR2wzplKEw2pb2D3V6vl8m0iOqCCcC2nabIyjEccNdsWXYrfsO18sGgo+AEFVnkZZlNZ3ZXZqddQdTgU5z7IrVwTIG1Xxtpbev4w+Pzb5D5KSFSYCe6LJh1KoCvZulVLIbduS7TxhqdFqdefYMazXA+t7cvcpeTVIPOup0cnh9xIW3cDGajKmUK3l5SXiPi2592EV0aR0kaA1M7d1Ca46fEGz4N3MZFIDJXas7/0Div852CckxQAzSx0RAzaq8TIa3xJIxDtK5bF2A1UtU+hWtvZZ+gla4U/RKg7M8oL/fuMIEG6ddd7T01fJAZh6IRmpFnttsFjDocmZvFdzQql06vkpTX7tLQasESBoxHQIzW/UIHPU2Gdcbo2egb/tcPL+xEP2ootQ/Q33baD9ZU5PrrKBotupB5uUPts4PIYjcVDrQehzSB49RGoPCwe09bYMXIc/mr/5bUbxQcDS4IAKsTErVCSe4vL8Q85+qoRfkOdbRDYhAmXDdRpuaPmF4WBPv/g67edeJkRR0KzfEmuxccJDpzcm4AXxtwJ+LNHjIBq7Z2ky/t06QYMd+LNDe+KGpzjjhI772mpqPSUO6YmRvtFkzUlsx05eyn7anubeI2ekPX7izdJaOj9yBv4WycW9R4E6iYdqNITLOnr0ca0MjfAy1dHQTRuGye4PgQlsQ7fdeLJ2U54I/2qq3fqiw4Viu+yCwtWw9HlAUJeJX7v8xBz5Xu9mfOF6jXzbgnF75KElVyUK2tOGXOoM88RcoULaguOL46ihSb2Si02IkeXAuholIsXjvCq7x5U7sSOn0Kq0ZpXESG1QFMwrpwq2SvRn5SQ4P2FBd0gM6ThIlmHj8LPLlNU78zZHzJ9/jeEwWfSZHMA8c8qu2gmTFJ7NBoeP/p+jldyjhFHIvIF/IqBsLBEFkwlnpZThvoyXFbR3pbewSrs181S6clEmu9FOZnf6ggplQHT6nqkDW9p+A1T/81Bp95FUJT0t/9GAx2cYXwHhphoOIhMPSoa4ISGeAD/Q4WKPevLR1OnEjFDzxzTwQTVWC1leCmyRpJqdIV/pjfKRSOwqpiRP1PKW0jrowLdkGq0Zopvm4zmcMNQcdHw86ZyeX8mNdXCd+yHTK+ehDmgs8EJbRhi/rE2aQBAtxhMOqqzcSstc6GRhW7I3ZGDzT24BTGXhq3bJIu8Rs0agPGpoT+THn5ynTEx4NW9oenHPNtIFfFt4h/iIvmXJnI5zhoytx/pirCL/N0oZ4qMBFYPD9nyd7B++oairg9fmS0RjrbsH8jIoWOKXEOWTP+gh325hzRxq3zJGo74RxlNfcim6WeGpaWklk0BwdYyW/awDaRG8w7lAHALLk+c0o/YucqkOq1JEG969VDwiJR0j/+cYQpmaanhPjRwfY1F2eOVpNX9qv9GtXKMX1RUNdzmj307GQfsyeOsHFnHzLIkAFPUhJ+aOErim48IvAoPQiXJiNHd/Uyjgd1zRHkyGP/yggE2Ii4jgqb7B2eyvHspAORTVBMgRGq+5AcRdXr1KO9+gSlFi8EdYSYtQdP6Rb9pZbqpo62jMnZP7PTqwbbdjZNGHfMIiNVD/KkYi9gETvceIyTQlDtvJ4OdY2r9IJYflswh0/5RXO7CCto46uAuEsrmcedAu+jXEF8Jn4Y5Iv/UGTFXcIA9GR6D8PvOa93b43Rweu6znvAEgyieu91GRJm+K74jN5Qh8gZ9iAR3z4rtdFcelC92msz2qCJG6RVR35ucuFYXhyV+HkLMeuyFWJGR/+i4D99Vxz3wPkXbWnxmCPesodKZPEKUWBD8n9H8E4RtsMX8oe5MgzARzyyHsz5rJXl6FOP8CYU4oNJnbUGiddOjnnFBo0gxBYR7IrqXaQGs74VzpwPTc5psqdwONZY+gdHM6rv7SUXJXZpVdEzUd/6OoOMRxfGf5cOqQOzsZuoqkFo/6mv1VWFJLbNQZqii2CXU00KyYsw86gE9XxNXgA1+j+cQldh06aBTpIlUzf43EGo695rrj7+HDfKByK1ZFnVNcOXBVqxu6BZswDJLqSYgc6bXM0zK/wirPr6LoqdHeQF3Zo5bLXNHiYFrKgxsRAlV/t1LR7LAL+k0ocN9cGAZ4ZlnuXT4cSPgJe6xNTDAOmEdVF9CPrZcbi2zy9S0rB2xg5XNfqsipKfnSHUkACS87bQChNLdmGtG+zXsy9H1zVzE21LrpDqCMfMvMa+SQ2fXgGvlcn4T2SqLdIK718S2rS6O1F/sXOWcjcObK4gxtomXV+FKBQEqS17UyUwkXMEr5Cer1i2qMciIVjH4WaJAvIbjGg6EBxUL9Ao4c6m/WYx0+gPZmQK71Ar5L4bx901Q6eY05cPKBgQWlFLmMs4fDmXFg0RSvs/lzEdc35ZMT5ALuaF1rJRZURT2oQqo4iuFdy9Pc0MgG7awnw8bHMo2AjMaYJ/jVFuKrYsga+/2x5CXlMrHx1A/+mZ1nSZl0VxeZcU+Jqc5pc5SsefGwPVphRWoqKKMSHW3GgtYN517oRnaolQ9npbgqHQYh1vG0QnvCYU7ShE+j68E009w58OXjwp//ZzN6l9CL/XjwNN4BfMXwxyY6I4enaF0DzzOh7NylInkKsCfPXDaLAVvIvVxP/LvcuKpwr/M8DfDxY+xU0MQXjL1uwCv46hOINxIj91x7F4jEGT1VACUoey1e6B8ODN+g7DUqdsVd0qKGX796N2A03lKfVO5rF+Ktf3KiE9iObf167stMbh65cEv2hpmMI1p18umSp8n26wUZh8+1FK6G/tWddnjXjg3rnQJSZzUeYh83dsXWPl1kKDW7+vAlg2DdXRphI+gWO/rp8Bd3xOCTdb1sEYAqi67Wq8FFEoPCwuhUMDKeJZ3K2bn+bp+LWqv7IJAes1JsEz2JA3OMDWR0jE20QIgUbYhZ5JU2ASE4nn8afTCdQK9nGHupifcMVtTi3RsWCcgSu7rou3uadX1uYh4oRxENscnyc4AS57B3xQSceSqTSrDmWUTEfkuhyBBUPN+Y2s257dA32jUOQtM/3MD8X/L6jweerYFo39d1ykdzAngg/QbUaEMdmuY0TCMtd3w7BlgyCp0iHM/1QpN6WgufaruqBtXTQ8XeDOg5VoDSW9pk7M2eLklCp9+Qm95WcffokhgJPvlw6KhgN/xdO47GQOZ3DW8Niaw24nCme6YeyaJpLAn+Prz4ZLD5r+WROhRrBa0m/87EBRg/ucbgiS72Fp3J5MD0sYX2uTluzgy0zEBd4kYf6ztF/yEdeB7ACcfl+GtkhA6aEcvFmb2f1aJIm+a41I30bX+u9Q2AkF0043kbbb2IdtJB006bnGTsNWU94WYNacui07ZvilZx/mJ1o2KmSpohUqGkO2QbMiQnc3ZUKZsXdPBKNOn46h5BdZ/2JY07SQ+vOmCNuaqi7t81TiNaiW1M+rq+tgigbJY2nv10f+YAvInA0o8xCM8QoF2r+aYopf4Moz1bS9JQeV8+0G/a9C8faTV8WIhtsFsQfTCx/UtJz1Wxc2EN6Dw8xjTR7BMP6pG+0/2812ttWsfK76u5ti1G1qX9/8tttS69nTE0//tadee4tPuaTvqmhho1okiORTmh12y2r/oaet+OKrNN8+Ptbh+n6v5T1Pe3dpq6+O5fSx52Je0wMEHiIIKcaQGdzozCAyP+v64OQroWkukybp4F78rDU1CpqDq9+RGBhIn7E1xCZ9qybC6GM3FYcQR8mnX/g5dqdlm+fb/dKX7ZoxMH0A0ptUAT91+5IVkc2tAzH9Lw3tggeE7hk7fmYkev9M1CfYkH/RGPc8aXEizmmVsnZH8TvbaAi6yNT9lhGO6wiERXq3GDtC9tHSlmClgfci6LJErluTqceRfHbmZkOYzAUyJRGyGHf5rEpYoDLr0cAWpXXVBwrR/DLy1Z4/51B3EOOLcvcVAIiOputfnNIondkihAj0+7rh48dUsujUgjKIA2xAY/A/FVcKWq0UYV1slVeksZuzbKEH+Rdsde3XJy0g5aGXQFnxhbJOb7DrvQ8S0dAWOmV8y2XRTW3ZG7reuWIo70bAy23C5/AKXY4n2AMJCyNU2wcB9x7KHOBL6OpBOrehaz0mzqxtQU6nfovdKzh/pqkishESDBEnLQwTi01Zej8hurOr4bdH2t8/vGNxCdtIn1JrKYyAvttKW46d9oL9QKjja9sFGb5ouNngCapfduqu8kO9Rb0D0WWjNJp4HZbmq84nUHMfuiC9E0qDPX/sS8gfYNpwu81HcEc8XINfotyosUt0loEwIZ0h0y9YZBSlaMC4GCwBarma7BS7ItyCC+IgZQvkwyOpWkqLamBqkpkqH5zVKNp8FsBw5IjJ2pke/HdfT9Ou83SbI/7hz5iNwbkKZTq8Oru9JEP2kdukFa3imPQEBGisM1mQ+RihDMqI0jXLZ3IAlr3/LpnnsDLkP+eyXXY6HJ3sxEms9wSXmGKxqSiiVEAyygxJ+T0GLG/Q2sw63Z0pSVdGdK4aHD8kyFZcgvCG4SZB1r4egtaDG8lkXQqxRIdNMFtIc5jRqQ9vuVYz8XY2UFFtpnOZgEIpMl7+5XCnQnA23PH0ATPJ6DcbktCV+eAZ5WO0NBChCuDsBso0cGnqHJ9hKogJih5/i/eMlZuHFS06dw47+sq4jPNZe89eZzR/5dGv2tdH7CdjDyURlhpzjl9ntl/XvGzcDsQ9RKkI80AVhpcLNcmGbWD+3tUuEWuQBBBCfocEmkYzDQRrarDq5atN85YpFIu5nUHHBhIQDIbrGvp9/QJEldfrdvVmFvISpWfst1i4ZbB8B8tmwgRtZ1jjOpM64kulll30gKLirjigbQNRD4O5mQIKc12hyb4giPV861b9EYMzpbJlidGul45MeXEXXQkqpsbVDKRglzNX/20/a0gn6UIBZSWGo0JSMesflOVnW9ger8j3W/xJn0vE/H6zP5V28xWKONi7fc+w/cNPufUIu/hdoub40Gh+wNiJ7Rn+dRbZanW7UZCgelM1QNa+Rw/MdooMwnSFt4IHm4rk2nqscsDs9D8fFT1xzFyhgQJkhCqe9u4tmywMY0oAtgkjHFJRhhCepvqgVVxQxg1UElIaCZej5xKu9N9Icyedz6w2XuFoqofvZgRaqbFDvKSJb1oF5xbD1VkA7Qlh4UGdmhZRagnFydI7BPoMpN6G8atFNGCiPqFU+glXshpmj5ufhjhBmgbVYQOxkHSv7oz1B3KgBKqYY3AnufVapYpv5kXu23D744wf/fVhWroRiILuwhP8FavzJCVcWHgao59vgkY5HwCRIQK4xtBuSLTOmMspmPaYJfq11fwbEBkN7kJFvrPzoEXJB2t5sihjO7OZMrMcBi2LAQu6gppJr3fIVQOERtuKOiBSpE/7RJbkB3soMWTZuIekYdC8yxNWNpysoqqDv0se6vPMQNphXA9A00S1DC/UoZ63ZT4L6aeLEvsLD//299s/njXXn77rj/H7zqvAXd71vvs+C0HXKQBr+CXMnTRNE+VlYE+4cTLeDhSyM3TD5yswanulLVDJtVHCz8/nRf21A2p22UZjdunZ8A3TAkXD8sAUGnP8Y7CyFp4pTL2ArXLw8d8WD+PgxJ5woMuyGPJ3GUFq21dWtfHDERi1vKLe5XLfX06LpR5kt4BPCl5doEPfCsFr8iA1bEaeD9GPDLh909wlCn6izDLMsVOS6e6ns4B2efPEX8kjenHsFj2GpNwLNSC1RVCo6sKGQAZQUgo5dy/kDmV83/W5BWxNFg/bp6uetR96Yj8MOS7+O+F2rZEOpIV9B95NB1Uby89zUCEtt769m4hJoj6glQPsV6s532z2rIUGPqZz8h6+MxPZdP4VcS6uul0bDr/U2hSKAqZzfZ8MnmFfU2yHGUMjo5/grq9jZX3Rq9c22FfF8WthRyzskYTM8FjeQMuWt0+3mKHhWjePmxiy2n7jq+MiZPst6nDPEbHzF/7qPshl35EQGpFh2eoYtba4Z3WcPfbomNEwKQ6jqVsFtr9gh43H4qUCpBwb8uJNGrJjYfDNAMg7zrQ1smBoGF9z7p/l5MMM8PdDFTmLTSvXtdZWSqQdgsdDKPJIQly4nHkJ02a6879Wd5spk8FwFAHih7Po8oU4zn2uhJ+N11f41i82UaHObXL0GFTRzsuclGjEz2ydckOaYEfLDuQD9eVvAQKKwsdBVv2EPsXX3O0lONDyRALMplNkNi8P9XHVzOZMplYvbyT+7Llrez1V1AVMGV0WbDGa+R51PBlmNS6I/vwoZ5RNIHdanxoGz0Rxkk8cr/QYvzMKdUb2laBKxEeBUyyi8sr7PazKfc0GHmbrMxbkO0UsVdLC9UhXF2yUQ10GqSrkT+dHxtJIuMhpNhlnoLOXtAm6SkEqJ8ihQ5xaKJeax+RcnjQXzVbFtO5KnFqdBXq4OlvN35+cNbYgspMfZDOEhwqQEz9w5TZfEbqC26Y7lQ+0I7fOC529zUgeL0xUuwDCPvBOwvm4Cx5kLbL6Y1TM1aZ585pE9z2H8Fbz5Hut3Lcfw9G2ges9eeIYHOuqZfH68G7f1QpJlze178qYjRwRSUtk0lfdI+jM6wAznuzDMxM6Uu2Q8CjT3/qR5pwZ3HDH0PHlwwvV0+AzTY28E6uiv4c0m9OVpTw2mE+DwBMUEijXUEQHzseHjkubN4z8cxUG8uxoz+X/9TGmxPhc3FbPoew6QhSfIdeqz3RGlwU/9QZwS86SquzjzRwIicK+prDiBdvha5vMKH5iw6u332cK/rvCX5GUbisUZfsHIuE9hU9KH0v3om5i15rT3BNfzApfxaF7ifytLlBhRwaUKy7yHC6iT3/FGrJsZFZsJyTOxmVlz6mtSyjv3Sqq1mt5z9QsMKIlqNTXKwiBnKUye+BGCAgxEnDpJGUozqVuLZKBvMI18uBC+Pshm5NL0eZRuzQ2zra7N71FdDeMaJ18Hcwr3DK3f5uhlooPLqpOSTRp0QphUgnAd6JyEBCaE5EFq3CM6rZfG9I9vY1WJYGE1twXUGL/Uq0Z6s3Srhg0uXyfss9xgXlU7nX7+VjeucYM+qpy9x4kr/RH7zV3FLTWY18wSKuKEAuHpBT56PXXEQ64pIwDaYNsKYraJ/U9G0SzTzxlY9VvdQvZl3QjtiS9LJv26zFUIQHbnjbmzU498pBbQGMrHbjnhXNhAuDFZCbaZGZHMKGH2SVoS7C76tKM1Knm1jg2qjGjdnnGUXiM/YuWpZI2sMc3mQXGoCen/AtigN9wY6RQReS+P6ds0yib24NPY5WC2XXnNBEoqlCgk+682SbZWOIBfVVyaAOQZK0hRMuqpLlXmUsRwvKMkmgOhSHWyxC8zQUFpJoSKLS/N/D/fBtYn3UsNGiEB7GqvKuF7yXyXk6Ggpwhhp8bau4Gs7z3W5aETQMyehDgaL9Qdo3tuUroRbHIR06cUS9XJSRdTs+lOWnoEPFEd5CxrFQUomE3Ve0fh15R5F5HFm7MZTPGG16qHGRWCDcyhmBPE6Gf9m6Tm6BUAmd4Q02LsHi4m7OYVqkEoThNzw0YEEUo2QclzAgpxNERmv+ufkfm9OvAsvPLBIwbnrvMgW5x72GJTuVMXuHUKh+ARRJurQVkJVabqHYI/UATJAmcqOsun1akF625FSm5txpvgCygbvvfYUJYbpdvgKpvOZpxOzluIzPVMTRJLvMHeVi42684uh2xH+eV0Ri0bk7Zk7VEeRILT6PvS4pY0/jjDqZbMeDzoqIE44OcDVN+HZnKODWiSeqXchQq5/rMZkJD4aC5z6bsniWhxnU+i/NfPHX4d27+LJ78EKUXWbN8xso/t94LYwBbQMYotl0zqstIlrC9/CF0jsdBYFxRxZ9fM2sK2e87CdOHYW93rcYoH0Ek3g6VU6IwW1kBwxvBIUS2MvucYF9zbG3hQqdaKX/Z1yxEY4mkrQVoO8IscfX0ywsyxNrEBPJ+qdC4Qgxgl2DoxDB5dOhOuGtH3e/1lwuOgsadEyK/JxsJYxYUDEi3yurkOJSdWucj9GVFtpwL7lC5txOGFG+bmJ8O2bcQSN0RDMn/aSxHZoTOMYvM54Eljoq7X7zzVI7vq181t513aIOoMBQwhXYjUZ1ZemCc02Uy8wrw/5RVFkSA1bjH6m4ZP6dCTcxzwlaQbiiHMtrbMx0GZlhKkBuiK9pCw5qMNW9zxNMIG2Smshw2BpKBVOkGpDpC4qKPQbOWf5Hvmv23N/ZEtDaR//tjoxYoM//9AAIRYw9CWG2SjpmkVU0jWzHAnqjtQxk4owlBIa8xYh5k+v14gz5FG2QCh3fWL2m1S4jJGFZNVbrpn1E+sVwL2tSwr0auZ+NTrhCs2dbQkSeTKvSpIBMKiHVQEQWCNltXiXNShrvItSckudt25JEusQFb0RUAXfORKpLbbnl4YAb5NXl9bKw7hq3P2JdVSYiH/Bm+NZEJSSZc2QpeKZsJ7rTHGEQILtUdcQ8QSpWYG3tgsT24wsxkD/k2uUSEi0Po0IR7oL2h0ZSLfEe9HJCsmf+McJFKI5oDZTix0aWRGRvbzoi6beHW7b5DDw2YkiZkmC7qMw8Uxv85J8swphQH9FWg/vX/yeAxNpyHC2jtMBtGvT05nGuRkWlT8aco+bCFplDdCFDRLc0Z3r2hOIfqo9tyeirKhHST91BSk7nREC5W6RurP3Q9pRALf0welKnOfWvigL6nMQ89aJgxyWGgAhHaMDzmW286e1swnq+Ef9BBHqOE8EHrZ2giUnEEZ10QFFxrbkNJlcSXp1NgGy5/cXiknkBViQ8SYq+xcSfs348NusPxe8tUrgaEAEnelub07socx4M/GHMe4sHuCJqSNVLgvMDI8zsPUt5wPMfydK0U5j1lW9ZH+q61qTrrEeehxwLw8DpbSox5chNRliQMqEViccKjtOhRc1ymwIDaD5agKn5vcYoic9A4JkVIdIKgiAcIsystJIu0btsl6TzyPRSfry+I/uBf1nriGQLj5ht1/Lxk7iqGD6+yg6yrZn1Fok5ZiSv6dZ21LnEqJjtO6cW+gsmDBWK+Ybd5G64PINXCqFLAlgKgdPufZTqJcYewCwHApBOMQoXHrqYXwLdF8KgtVMc9j15tH8HecOWPRhKsH0wdVlywKzaqPhQNgJGvW6del2YvWBnVjvIpmOmrKilWGwHtIfhrkbJanOAveEahZ0KE2U7FIsepdQTPvu0YXTuwSgnPAD+TcF5jKj5hPX6b+cnL6uJnCkG2v5SCe1tdMK/jcTADY+KNhc9JTCKBqHI1yqrYhCI1ETbZpGS/1MbX+Z3kT76iasUqYIywoOM1E+gXScogISqx3yBOv9WatnVKYI9dhoWd7xLJNt0BNZuYCJr99VYELikK5UADJPANzho/yTaWZ9i9VKy8P2Cl0vAVhXUytyY1uwUoo2AepFggThhDvof4BqqNG/U5RR/tbLQT6y3vndHnPdACMGm7BYpHsJqrRqmtJTMbcYW6HDjgBsbZ4D2zPWIOPDi6h6uaWaekROkiZ7UkdK6OFQnxqByx0pZ7xEs3Ckl5dDRT9oMpgl6iSKxKpzMxEcRPeo6IsUeXX8X7c7/MNlAA7lISyK/YKokpJEcS7ipOeLmxqZs6mkOMjzkkXa6wSw8Oh+ducU56VV9YLb4wAm5zEjWP+2LRoXwV6jWqtCLPx/du5pv9TNoVooUrI1JzN7G8YDawFRa1qLHEvlftFTeMTEhCoII3s02zxTk34nJbJKh5Kr0vUPmqzZd4dLpcsHSMr3NW77HliaT0C1U53clKmIm0iMa1JQJ/teOKXew9cn7pMu1aij+JjurhMNFv+4HxM9yGwF1+iMSo1pn+z1/Qnlk2M+8hL0mVsLE9udubXAPNm7x9PQpG4G/NhJ9vxR6RpM0bEqp++SEYvne0zGtJ9h+HDjy4ilTtuidLslfxunnXfL0hzfpEvtiau9wX6p/9AIWc07izYrJOWaA3RVytCnJCd7IeWat9xr9E1rE345oMRolBwCzV4sVrM9LoOxCjkBmrQ/QQrJV2Nb1BtdN+TsBTlj5SkSZKPwmGwQ+VLsh3XF1HivZ0us5ALPl8XRhNLAX6egukAUBWBak0FozJeW810JXmGm4UzQhx8d6CKXxjRH7QWAMAqI2RlMH7k7TETTHa9VMm9RUd1qlzrczKLB2opT0NyYXcR5MKjDoqZ44pzmHHn9md84E3ZkhiRB6/Jlk7XpffdhrOHxOBD26jjv3eiDpkBltPwmV3pv6NQK7amb0WrIkksyqAuLkWe23D+UWUv4o83VzJjmkvjvnirpp9tvd0QJwlcwjcFE8izPaeNaDXPAQavTMCk7SYVPfNpdgx+b4wRhTkmu6OUmg7Aj81lyiRoPFGDDvYnIHh3Fd9qpHY8sU+wglCHiIUD9U7bzEX32L01S+xf6mnPeln+cp82VsPy+M1nrne3gE7UFO/g1Vpf3olG/zxp7HWQDl6e5+4713/P8tZ5N2bhpSBm0pWZD+u+QQ8R9bLvhSs/RczfBJ6zjpfD5d/zfVA0wuLm18AFeJUkos7JuuD5bUnoC0QA95nr9aB1r99vlrKQbq2qCwE3beAnlKb6iEnaLKqTIhvIAYSI7M9U4UkuaRtOgpKMQHGWgn2oLgrSWT+FDcKqCUzoIPrfZSytz4xJkD7fp4UhPBb8bYQOVJnuu9i9A88DKcNi1NEZjPbvY/R0Y3pDPmAqyOq5O0lLVkK6iuch/aV4qt68YzCYVBayYojwfIcDojzqmRlQ4oAnBgLnEeb7WQOL921voQgG7Cz2mvcx6md25D4h9qxm43mFUp6X6jGe1ByBr4LRVXn6uB1Xk7bF8PXUkrbGgMMf2742eis2KNZ5IDQNtysE1GgJyHU5OqI8uhO4g8ECdlguQkYd3TMCaxNiLneAMcPX3TBfo6fw0tF6CgvSBSib5GR6btGUqnrkhNV4sDGt9onXR+hDkVZDkABCIg3ZsGMu2A7coV4jg6aq/pl6yGeH1XbQ+4XNNVXqlWF2OBRTtaQbAWNNolCwCQ5lXwdaAC7L2XFbxAZRqd7tC4L7t9wBRRt7BR3eZBobOcYRRFFHiJ66Ojn1RluxZ4oLLfHOxnIf5K4AINzbz6F3WrgqVkxKJgJlFYhzeqhmxbmr5W6uyaJVV4wlx2pdeYFeR49y5ei6NhcngYanyTUIkaCVLw4Ab0vUsmjKFP+hjZKS2602BIBc1ynd7ulaEIIqAtECumDMWhWX09ui6WJivAFZ12lNJBZX20VzFbaVZs/O19q5GYHl3ldXs4L6CPUugp/Ljf1pmSaIsi35Kf2AKUYHiCZysTqd4XfI6Rw4FmVZ2R5hbVd5n4huLRjZST+1fj0dfQfyJBmdnDKeZsCUUwTkbaJK5tQ8e76KEyN6rTd2AMma0nUcMfXo+wuIcGy2erVPO6AK+x7k8aSqdFH0NjWPLfjY83doq7iCv4Ra91AR+OyeYSW715lkW2eflKOR5V2Ns5Y4WeAStcHd67jcbj6Va14vuX2PoWrqu5mirAPay0dY66O0mxhAk041LilM0HcrrgRcLY5pkTjDC+PHTBPAIZd1t6jO4CNn7tYZ/AQztZAye9qMleIAnLYnQ37oPgq7VVCrVbqmkSb2mXqVPynds5lRQk7m+s1KK0loR5zPoGN9MnGmwGMt1eniTLiRQ7T1HKhjx9sfQE3Ldo3FA2ZPFJUl2dxHbIY4YVXbHBpT80WfsS+ubw1nMEH8lktIJgKELeoSoSH/EbvlqrtZvGk0RvDc5+sdt5riCIlMQK20JZA8xDVwmM8s4T3fnAUMfJIRGVOH3kAcm2qEUs4p6wIZvFkS1U6DCvlLxyhwzRSJudIgNEPVeZlJRUqqkpZ4nJSnd3ta4ZO761RoeIsL5jc6EWyNQ3p2q6dqzRTlq+63dzFee73qV+BobncPyCtUNtLYHf1hXPx5O6RUPRzhjTSgArNBXYP409QnyktUBmzTNMzSpUzfJI+3nSckfc4OK2QLKb9/caHjs4cE1n6TVTZiBwvGj1HoHqToRlPzcPwTQkP/S+LuoiMn9bYRT1h/fxFTkRaG862sCQqdu1EL7LcSRkvQJO0h7y6cZmVjs3IduFFSO2SbI+UYAg71kU/QG2pLkuOAr9IaIG4JeCLta0PatnwAIThL9y4s3cfynMDh1Ui3cZK22/ak/34HheOGeNJjBevV1ZoX7T6ONhnP9nWONAlBtCrna5thUXQJUDubGPQpm76hkW1Lks0WpWh7pNx4FaMzuCqY2wJjg6o3M9Opjm45ntuefrJB+eVRq1a6FDKA0m5PBNkK6vZ1WbQCNQJiGzyvvFXXhHCfqFHazKqtUb4+VXCTJaWl7SNyp0b6l7sZSTiOcQT9ZhzPFdlV4vIz+Mod9Szg0dxgqZc01muZY+B32DFU+TvVsSRjKxUvOFccaeyv8LMmaxW7yogIaj0vAwddE6of4XiWL9zb9jmYHcdri+DM2GH4i5/CHWGMg59iZzzflQR3dvNq9Pm5n1WG+RIj2SWtE0Dmt6HakCzCv3wYCUBfuiWfpPC8M7pPXIEteviEpS0Kfg0EjluOWQXjGCQ0vaezx/2sXp4ZuojjmuSZm1GqPuOJwlFN8Dk1DUay1J3KoTa2BMUvejd6DL18r8uN84u1QXA3ucrs2RK7uwLHmIMW4Ef65GcHNUtzo5xTQHbUUdNkPikkhPjZ1DXFH0izO6DcTtw/hQFR+vSN0rM14+ikxSOtaMIDdqFXNAgfSkzygLyGmbuK33JtD9QLLPC9yxCjR4iw6VHtcZATT/LkAtTwIbZq/Z5SKNshbsfEO+pA9Z2NcLsXrbWOv3X+aVPbDJ28aTr7lJAKwepcb/d7RTjYLcreaWk+rqW87KGOM23siFloIA0al3NpTIp2D+Hi7VLU8EFSfTg3J84jlNGQX/Uqr9rFoC38GBO4SR44sZejzFpbsw6ClFzEdWRSo31SqI3UmiRtkuoUyseK2raQ/DJKDL1qpEKnOZLJh+wbe9RyYlwVTvzNi8+mVh3cJem/85/8Owt+ukbrE5i29Qb0WQL5Ydvexk/727xoPytyxpkgUq1LUzBOox/zALiDYfl2WyIDw/rNw3LmHb9Dth1KcOpKvMUQd2RSv9p7rXr4SxY0bznlS+ip4afHmFcSW18RvoC2O8HDlwmXhZNqAesNLIWT7gf78LckARL2zTqWUvk47MTZc/kRDDaJax6eK20ciL8rjpTlxopdaLEwLSUcLqLYpUsIBOPgxcXTGsjp9nEwLzvC0Rukh5yAQmyI3eoiEfLNpitnjlrbRXraSVEs636PFbiajU3xzLv3UOEZL9OwO0OgVPU7MDIingPcYaYObB6LoNcZeISCWm6VgAxG/9LeR7GIAlUXtGZkOB976ar3U3uwZdHowsbtUNkV3VIbVOvWcSRbuW3o9GhoqBiYmkFeiPcYQUib1F5ekaOvqJvBJkkLjemtY/MRxBNe00Q8jJ2VpqsgwjslVfv6QTI83eS09LqiRBXgpE1Exd13hMr6rQTTipnxQsHPhkhzdYu06o3iM4nsMjSDTx60fxD/vFB6PIU3PLcBSqN3P6MKCgj9gMDsx3Oo5a3RKQK4gFevPpksKtx6AMOmXwIlbfONgZCtgWmN2OSRdlm16VO9h3UOdlRXVePvl3hnV+flYzySQVQTwlHM5ITYxFSrvLyFV1TXTynLXf26Zg/Ry9cuVzrC1Wh0avu9m3rBthXHe984LweoexWt+LaW2los08+NRwVVj7nfrEfsjXz59u0AqC0Orqv1qA0uVEq3uzU/eg1Y1q5+rOb7Aevp1gy8zCO2fMBq2weHZT6GOlFfWmfO/mFRNfiiJVTI6o5fbnDSHLPe48O5d9uo8VdFMFUipO4+6L4jDf2o5I4ALIWa3jQnpGDq3UXtUX3wm7Wg3/f7kqhuN3jv0uM52hkJyNLN1toQgVoGRm/4oHBmbcKdmYytsZn5gHhnOt8/jC2mYO30ZlvR3MSlbw7M4BXOhc+7bfR193jr0FXRkF4xjr7MmhYuvU9grnl4ysYY0KIVb6mSNpgXrZfumC7vMSIkZagiloebcQJtYHFaVriDR7rXAaxIeRii5N9B87tKtSNKRCDBmtq+hfKbKc5pnsLj4vbMskCqqJWoXSPTnVDMi1cWjXZTJR1MojA+s5zclzFfknswrJMz+iSxu/IUQioKMmZ8Y2GQhFfc+oy7wuGAgXdgKRce3GvBqHqgNy4ti78nc8Trl1C83G2fSe9UgOJYIc6UU5l2LyH0IPBW2Yq10xTkPgZzySy0ZyxVXvzI8H2Abw9URAqNZKMUp4C6mYxbpzvwGwl7iLxifWRbvLbT3C4snpQNue5RpiDUTiAp6ubYncXdQ8NXTj2WGnURBEgGoAjLIhwTE1VgFZWAjsnEJUeWmq5I0ewjyDXP2g5KsJj7ZPpDsmz9ExVEjSPXZAlVJGa8QulXvRkZMbfppPuM78OaVRZWpiZz5MI6z+guYd3gcV3gO4Rad/r7Syw5dOe/I0LetI+jKsCCBGehZFUg0Vqp6fhSUYWuj1KHj5Gt2QRejRawkKwrVix4mtSafUlfM/pkaLWZGELwDLnBcVmXj6wk4w3L1rAcipQvrOa0t7+w2V0++jSIcHNcwiMjTKBz8a/8VSNz31tRK9eTR1HmsvTb/8rDSA/eEpp0jwpPGCABwpHSQ917Sc69+SFfbemgzclXFMJ/RaOkVuXCbh6IgALxv3+U1v7SFzEfTKrqA5nL0cK0HiRTx8i+vRxmJq0qzhfg45MdojNI70J4MziBysrF1pAH+UpUOXJKDxbkwcJHvQNhcW8opJWnpET+QcZabo/GHkGqvYENJye4BVbslVLdaH428xtjjtgDG2OQ22IT9smCs8XQ+9adWLxF0s+kwrz7PNaoW6+U9lbH2OrSFW6t7Taqkmikvcz4YTh4ZJ+Y6/ZQcPWD+htsAUPypOq0TjqgaPv81K4aT27w2ZFJluQ2Qao89FKdE8NiGrhKfwfsFMbh+LxUkEfIesTpUxb9ldKrjW5jrcktXJSaQfNZnP1mBlcb4fTvlty1RkVp7qyhL6+2a8Xobx2h3nEI6Na3QUF90+5+yYqk2jVCDyvoGHvIT+AMbEgGTE4xyjSlb5Jzthun+7Z3x8YGJiuqX6l0bheKwYvBPN6c4vs3gsuq7/l9xunKw/IE0cbFyZguJ1GLdG9VHHUeo3MZiZ0BpZ7mxde8q62J33u+ZiyrZ9nMchWgfaSE3cLRSnv9QA8JNvNXMhCD305GhxnMjiAcITzdUHxTudivUbzs0Vj4DkDGffuw9MArRXf2Z/Rpbh/Ug7ku9gt+OjO6bARjETn39nv34g4xgqI+cxuJDelt7LNxRcFrVZzdQJWnYzcp+SyPfbmXnq8++HH/LB80lRrTFNzaxurTvtruJxGnlYZgR4z38l2PE23Y8mzeqBQ9R8ShD53EEa6P2PYhFKJoLvkgQIAePSbxOzUTDSFB0Yc8yUIx/rbT8P+V5cpm/NBAiPtg2ohuBqRoDQSKeVoCSQYEmxNgkHi7RXsUAlJEzOLS9Srsy1P16zGaDgl3V/QTV1znp7LMCicvRGMfJh7rsgZIGMogvOg8sXagWe6AXxiIYqMLnEY3JzvQ6zWjaivfNHcNXu4sw8RorhBLMQvaCPmI9Umj1fKn3nZK01axP/xAgyYH7HVrIQ0W5u2DiQt/k8/dZ54aWNaOqNtZMli2BAaGASKb1uwejgn+y/uqtRkk51UBvI7XuH24TcqjgvK55eukINjug1b6GlYC/QfVtIsmUG5wMvQQaSUX4wN881Cz1EpWOqXC+Tzv+tU93JXEKDkusDS7uqDI0OFXcShQRhQ7ot47j6rIvTjr0n01LawOJ9io6b51nhz6oKkrjdhHzLsaOerHY84D29LSi0Opk/NXi8b7WV1jmYNQEahAquaV1lbz01Kov87bLOOTdAea2aQF62iue8zKSYBfOEJhz89h9WxaNVtd831r5CmGwLnHdle0B/EA3ZiltQ7zTjzuKPkhd6njQczqFBTcHd1MFRaS+Zja3rdlv5mVb9Bb7ZeK3qSjeKhPQrdTgJzx8UaRhjBVdPqjo2+3ZXvbZ3UenWZqzwpPm0iOeUtsF2/RgL7oR5bvjIRuVbNz+48OnTFf62gYhC7cmOO9VXsz1kJ4jVRLuQ6aIxPracmPihqpA9no5zPSQuKh0Svfh/1oFYXEgK1tCvpIPHMp0lokjn9tm+qbjjylQ26r0rT2gABiJT/pJPtRUSrXgUKcAkbdd6uvMPd58yAv5csenP9Nfe8qsPevGvP0hLszmb/laIuE1xKuFRnWC/F7LT8/T0+rGxzoTCPYJREdTojyswsnvI7iu945odjtkj/4W7X7paCwp2qStrCcMMlFNg8LSb3bVgxsBNSeekVLJc0XyOh/IRWOGK5PTVAX+ou2catSir0S2Rk5ehVSegqt42oX1j7kEkX12HWc3sahjwO06V74TUJkwKZtpIGR4jI6mf5gtSm3ovGW0bBIignJFX+bSyfhTVpVDr7bk/kAB94wc9Mp2D5yikcy1ClpLrQTxrorLOtMGRB8Q4kJKGAh1YS90RMKfiWmlMmcklV/82cuWlV6ePGNvL6chK2gh2ZpnFV/fX1jLnvhrwMTgJ9UYTn4y4NylAEC4ZU2hF9spfVuLEIrwN/QlN1QVkbLShX0fcCXcJ4Sji9iOeHD7EuDIyYeiNdiz+3RI7lW0Lee7r0E24HIZ3VtIg7LoJ6iVQ0bYiuzNtnkISdb1jqSuOrQd77vjQ1cpXf2qSVm1VoX+qZH6fLw/iRWtBsnILyAPMACug0QGW4iJZHms+0s5VsoDKsq0aVcq9BxHbgNQMHZOLLf6Tg5F8k3SKLmFvTwIy+JVU9tyEUWeRQ9lhrx+01rUkU3eIBXv/Os4RHtvrQMGMu+0YERYtU3CKqBOIre1Y6SuiPt0FCI9PGFvs4Nmp/xqsb757ShuJ/BgqaxoVb7f1ApPGIelVGd9Nk7KoJtZJpCwtDqjI7xLESIGKs9uYL4gb7/6+wKdpq2Yy4JvIzrtNZQMsxccEbcp6YqCTVxdeBS8ev1HSXkcyHpq2c3ygyCqEUHaHd3TWcF1t0gCi4EEVU/n2HpuFWuG03f1HBgKt6SZ4PavgmeBijI1iA4QK2Wu9CWNom8vNZ74q5YHNuybY0Kn+j2F4uGkyUwgfyK5IiCYT9EUA6c3WJ7J2lUwGGY/bfnQzN94a1GUgr1X63E1/lOkG3HOh6lDXHKN4J9d7jfFs9Vy2rQ4f++KjNFfObxzN2Gxb9eiF4obpmQnDvteVGJ8K6aKqJqLgZ6ptmpQpBvnkbF6vPJZ0Z3AGah1Yb5A97eQjJo/2Mi3jhv+OsdbyUh88Wl3db5JCqCxEeRcsuXyOUB6zzTDP6/KYX+O9UeXd6ptun0nWqDjt/p6Ic7M/r6zkfa3DFOP98xlb6smCOr5f1KyViKMYeYt6ZZ8t42pE31uGK/VofnISFIXtmD4s4vyij9uWL87/vt4lgX2fTbD2277I+bXn+xq7dfZNimZK60SDATDhklklBbt5xSSpn9FBVdPCK9j7LdPgxjhGJzhePv+/NPrejHlE+MfHbVM0iuvL6yGIE05Hint3RWMkDdwxDt6nkqdVqbPC2k6qF3VsB1t8LAsXJG1Mte7Zxsebv+2iLxS6hMheMavvhsE8PCyjD6sf7ZOWDZ8T+AJvVmzReBk7CTn0bx7s/oioaoFx9QkPULYUbjpRXZvvwA5eTlOfCvA9qbRgeeYpVYph5la6fI6JJtNYX2UuPrBqsOwZwx2ObSeIQ61zheQXCKt1y2P+nlF5B5B8SmtHkzJAaplqRKGXW/Sencld2nA/UQ6vpoHHTkP49KDfe6qE41YEQ3koqtNLEyzJ9ZChOfUXfqYZ4101a30l41R+dgLr/E6sHYMOfZVAZ0TG7DCCruN0MLXHTDlwca3VsnWIbYgOps+scHS4TuMNmvb1IBsAt+7iaCzBOxRMqHtGQgS1mYW3TBP/Srsk5oiRJxYzVCLkQAqwUMhKrvMFqfmii3TTJHt8s04xhzbdMYDTjafJs+hbozLN3ra05ZxGvntnabpRfZ9BkxPWHnpEIhLQUFQ6pVknCnOuF79yIcNe/VEHu+pApZcQCw1k2DiIbWuOIBm9h3dMaOsvf/AiDwRgOCre468fgK7CbbhO+H3snej4Up5xvD9MEa/vp9Uk5iDNBppWz3ROC5Sv06swuPkpquf+gJYHfsn/+NNZjk38r2YEtotfyzVUYFskmfkeYGJ7ptth4NNo3BTvnWrBPGIIXAZczptEBCKHD4nXl+zHVA5s0JoWdZC3u38XLNXsq19HKeYxin1RBvkGTpAGSLrC1g3I1pPrfBYt0JyjPb8zq75dwO7FSLPkVTO3HTthxrdBoGqUdhglAMNGbDbV74OHJNU3ZoF3kNPN/+rw1n8Mv5nAU9gWB9wPNR24ErY9QowvqdkYbGFHV037eTFbu8mHT9Y5oww85QSaXHnrnLjT1QQJ3QHSR5IZNPpxDqia62Aa7h0p6IEWXI7xtDlW0Jv+pxKKW6r0kljqNAD236MVATIMSKSpyAiKteD1KRUzm/yB/qtoQaQh2OWczIMCFuMhus1feJfKg6Lf1kp3oqqRHyXuzMqQI1DYu5Qtj5rX0cSSBZFzTsTaq85hy6ZTtsdUYKaNMnQlBmDsE9RWdUtlSGEeqxXE05Fls0rX6f/qgvH9/zzbpkajsrgpebaOwn1fG3lry8Gmjr0ZVSV6kJu2EmGB7ET3M544P7qiGD4M/cfH9M3Wn/ISKWm4VgB2l+QQyPZqDDVLQaM2KXpYt+Lwcefo0NUa4Hm7BxVgoWBpoxT+N+ZQbMmJtIaWkVtILJNHsh0MdUshIBVAxXg6aGzdVDTtH4cDOWfK9bEH2UCSbxkWZdM1jmLOhZJgFpYeao4DVxnb7ADTBmtlLIdltCkjHy0cyiK0CZBjFbboz/mY6VNFhkhQ1xWsI+l4zhy52KC0RlgS4QNsXHovyGyhdQq7KR5PMTS+ffTrNE864MeSCjpwnKw1diOAkUv84YExgas+yK2mly7Zg8NyP+JbNl0XArPVG2izyqY2AoxHfzPIEWRdvhnqc/ZBkRV1nDE2FpjXSGIpd5QcasLC03ByjCZpwg/at5O/4aVJk0yKxp0ACm4bK5YiYGCJruAjBY9k0xRc5v+2df8s63EkDl7GdNuoxO9Kj0NqqHUyORyV0IJR7uSjWGy/R2DfvUPnH3sRR/3zAZGJeBb1PesKIU95SjLptD0G4x3G0qwbZJ4X3jaWv/hnRkDnpzfa97GC3gt+WNgWqdOsOrPfavxntjUpVu26AnEE3AFTy3x3tWUXZHCGt6X8v00xj3qOCDDXvgp2A4HCZiv6BNTBhvRn0YQmj84RLTDoAGRAYvZkq9l0ERY0dhMoQr0hHT2+my7PK3AQjHFmlQmXtFXNrhHHaqueQcKaoB0BL9HzUCsN+P8nFMinriLHayuMPS5/iHngGJcVpq/FrrcWo86dQTW13CjNExynmaG/HmtujyAwSNuh23CEbMIh5Kq6McPhONlQ6rW8WYcCGb0RdHR0i+u2ZEA56zJkcoQnuTIMAgE+FzLgq7eK/CrFxstRviOd/ujoven08bdHJbtypB4sE1sieEYye4vXxl4O0RmQQEsLBMSevNI7TWpAgwj7BPcJKQoHeFqaEQTy+9a9NKIE1SgoA/Xn10W5fBCgllQmomCaYOOSfg1QQtMu4Rb8I6wOGBJKVftBm+qGSsEnLxXEdbd/srm7z2nqmWXKLFVPHQSnyZfe5nphe6zTpjnWkcGIr4KRf36TQ5AEnTjB8nJPRg1w3+mYmEeKvegaeLcBVox/onr51nICgSK/oJGHYj6rOvg+Ujs1IFTXwbmNE0WQNHTDQJf0pYmkhqfHQXCnsqLhItzBnmxji9ciY3SEDaGuUcxWj26ogsoGmtlr3cdYfSQpZV43MVuXNunYUHirlLljCrcanIfM3MKNfClGAkSillb2vN1j3rqUIFl7sKWEdPJVJz5dB6DFANTtLTISmi8ULOhdBilQvBULDNTaVMLQScdXQLDejtMiocyZ5V07bDkyOCgkfzFFUG2MR3sGemsoulDFOgWwNUM1QGo9n2ZdAROOju9IG+TACSyer81d1rylde8YvVOtxEMBcgYy42kxkK96cKm3FSWb/xPiugh6Kw6mMxWyOix555U/2KMzKaWg8oqhYxc/XACgASnhTKMyYSc1UZb0kXUaWpba9Uea/YTZJotoAbTCD+zV931ferwXSPsokeQQWzG5lfvMfpFukq8SGblFpJyC6F4jj9tiYNFYuMO8umLkiZQJTJCS2zAXMTgwXM95mgboLPYhgKJy3HWqfc4OYLB+Vn8u+LwngokRx7GHZljYQQOxBf/jQZ+MOWfc69EnS81HMW1EVzXc7m6GZelnDkPqGPco6vtW6wgkJheoPByV7SbZ9TscwHLv5qT3DBXGE9VK0mTlh/Kl+3ZgR+VA6altOl2BRijjIKrtyyOVy7z4J4EeQ4a7pdFv8OOYeHJJJ+MJZ0rICOzZXHktvMxj7KkJzOBZwvE3nwrnOWmUDcHBJCn1qfoM4yWjQ44sVX0a9mffwbLUUoJJmQ0LYOFmNQ1hE6JAHSOmy1boeYBWR+043WSiceJ3PimT3KsdTKQFTy5yvMm0kC3sPczvZ6Gma7PcE2nlNgKnbGfVGnP4JztLE+2EL79V2vBWb2gLM5whbNKdPT2MZ7DPOSQP9TQ0FdRaXStQuLNwbHQWpScWGfP2qgvi1e6wPDAXLzILJA1fIiPPihAClMO3KHp/ooiJAZgSn1pmt+xDU9hiiQkB8vKP8Ml6yIISvPTMsNBR/A4kXEjWQuMSU5eDeSCpt0B+fEBmeOc0OUXDA1hCmd+J10QcIxFrnutDOSCk8pnCh7/Em1lkzRLcXRdzgy/iifA5hPxuEgDiwVzgLLVIlIgqQY/8LW1iKuPJ2wGYK/LUcKwr134OfDyVOxKRev/92mK5xwgmtGKWW++fSWbf7+GS8oojTXBv2fM4BOgzJqCPJNJwwewDRywVSlEV8lnY6Wl64wA3olMBM3s9cOsmpxXDYV3EGZYiSJgDc75IhTQUNKIQTXVqbhvhhuJ8dJ3keDHHihmlYMXGJRmgbxyBuy7gC+YEi+2O342yavEWLTeSmbSKCCshFxKpd9V3KcgEM2R7cwCzjVbTVLvjuBRW9RZFnI45E5Z2Vs+a75r/EwY7hPDJrFmvmamzmcqQRsMi+27AA8LHXFCin8AUx7V6Ks1s3gdd84qkfDorDYkT5CwPHHmb6EEOO6c8GMgrarjh4DbgIC3HZDG204AqZSIGLawValZWhTERQObhz2pwg3hjEXDAWzqkez4oblmpgI7iJob+nCwSr03B87MtJ2N8eGRAW3LFDow0fl8FxzmHsWfiYoNdsJrw+ImG0qLMqGXaCBG9/Xpx5YI+y6OEylCUhKLz/bDm8qc/sBWw72iRpdH1BRntxeu+82/fRMW49Bbnvqesdp+qjKCuB0kSKsSeulfDK6mABArAuSRCgJy/NUzLgZK9ASRIAdHKxLRUicoFWb5QMPmmuNY4PIuU0HWkZaIFRKZfaJAUlKg+jhrKDN2lOxW90Cb3tvMAoIiT9bhibXItC8bEA5WLGMllVssj8OqkbdhaAaDa0aBLgjb8IcEF6Hw9OZGmgfr5THq1xolfnxhQCUZkQlxAsamT2qu9RZ6bUYIj+YD/Femtysx92clCV506DssavUC4NrT+mIP0O9I57HqrdHOsxaBZiHpN1w+MLqUz6t2m2+LGh7JtEZkRX/wGqNQnR45GgAl8NhLIz5ZTwqAXwO0BfZ0ex7BE1loU2SxyNcUfwsK4DqodsybS39wwQ1dOzSGoJd9ODJkaeraw66Gk6ogVwhDZN7wnwgcoeJF9Cf21WmWzDt+gwemEWbX69o1nsSrHsVidgXSP4M3VoYPvK8PqiERmOugVD6j7LKyLikOOMFGThFx1kpSNNzwmpXGf+ldDrrL2/nMJvF89gwhS4RD/AVA2222XRbSQitOKXCRBawsj1mZp7VGKy53Uw9W0YMqj8DE0UuJOmNqsXONeJQN/WcPaTfqcdraiaiY3aBHwUnd/TqrZt0xKqrnwfKLPJ+t6Jc/fEjneksUon2js3W4vH4fwBqMnBAk/AgOZm2cy4bcR46dzZuQ6ulpKz1/LPr6XZxevfVrGd6ps4PUdmz+muXfQYbyjxNJzZsiqd7shkuzf7JBEvYPf0ppRxm6ryErYNbPhgyQjqNs+ogzHAxvPdS7mObmdns8IaXfTd9ZQ80Jaz7mVWQz5hnO3zWfXp0zpHf8PxoqJ4Wpnjnr/0YLOdnqDmBlSWmxHIZsql1ZuH2Bw1EDnCm9hADXpMcK2IMpH8grtXwnt0YQgxdMwdI0XgmWcfJDpMOTrg+xSBxp6tt3TXqr4k7VNOKP6i5ROHoPzmpd5d6lUCfzifzfVFMZt2aOh8VM5+Pki/BpNq3LDj0fnB2y0u9qk6GNnli1XT/DkIy1RiszRerlOLszTA4eMxuD8Yw4bHXRe+WZ9JsVkC8n539VLh6rny1h4R39TfncbSXyOEfpSf53JXdlIezMAAnRpvry0nr3A723qtMMoT3g30unJ1urneoFIleRfctfA8dJSwSKwWltjyIuw64A8lpcHCCc5yTRVp4hl/Gh4sEISVQz2++p56w0icCbZ/A7bOHRMor97yLlLWz8vdtWTvfu4zLqRwmr1whcaLwC8++xJzHNkGYCvp+yC/JjyetGDpDsaG8hiaROZPtGvg5VfB+W8xmDR7QCiavRccyAdhNmezAZfPn2gvBd94YljT4G7lT0NgSl8DtHEowcvyTYkUDxGaFZ0yjiN8dCJVj7QPtLzUHdoQZAEmMmdrzh7URSgDLBmkH5tL52VewdthtvL08EwJXLKMCNRk74SvLieinJLQWpPuY8aHBV9SPqpXwTitUFPof3OsgnhirVM4jAdenQc+9u9FG6vlaGEWGyznLybMYsQ15pvat8zwzGJHMgupYLN7pnSFfz4m4Wopvt8BMYRYrJT/GLU/tuxScl0LxG4DYnOmVqmqli0D6Dw8rdUTnJrAl1FgjrAuDAw3DbIMyWaLBTUQR2AJHaMHDxD9tFSO25BHsPqNC8RknpTUCSzd3r0LjTdG2R/zU8s5UIrgg/WF7CB3ENcxUH7nXIZFYJL6rP3HxZW3U3fMI/eCrxLrp29YFynVat+q/H5PTzF3Lqp0q1DVar++elf/Kkx7Cl4KLLxm0lyH1dZvVTtmFcSOTXdNXsGVm3Fyw3CgSMqoy+tU6SP8Fy2fqvEGKqmUvD8RiFYTG8C29HdvWa5WN1DE4OniR2dUMyAu1lDrj5qiR8MriJ+KXpoyNOHF2njKaI/ntz8ToFy3H6XY4kvVjUgSKprTfm21o8BJ+VwbCTOe6gy1MPu9sgGqI3PyZcD/1rqwrW4jzu8VQpaqgun+3z+3JcYknLCLWIR7GVT3rc0kx5mtk5El5t1V1n5bftpOdO8D5w+QwXZHTLZ+gCDwBF6Rk2LlB/Ehl8olFpqvi/aGlaMAEy7MNYImkVK3HBSiVIbB4IvcoF1PbzMvLbVssQrhodVqumRkpSivSFey2TDitSO4RTkOOtdMJ28ApuqGfSX3lusOa1ZFipMKG3uW0tR1iCKkvNyMpTmH3e4ay43Wv+UwepfFJqFAIQjfNfwdI1KGH56IbJa55uMKdLSKWClfeZuyL8zcp7HqrLZSiT6cKJytbxO5dNEq7+u/iEkgJDID78cGmxdOaIR3vwfN6HvncInPvc34FNy/FT9Gmw2xP12GoA2Cm6gnHvgtfbYZ8XQ3bXzy0aJoZ7sViIg5t1kIMOO8n2amxaIZTdMZjv8wTAlGvaAVjlGOkzrhFFp7byc14x6AylTC7rXgMNKbO2sFgEtVgzXTutsIMm6jk2b6ZQrjN2IWqyuX6JzxjSTFn3tM68RrOfvt6IFaqa15kWf97ngz+wPsiDhUHN5fgf6X0h9LohFIeXkeqFT1ZjVViigeOcF+RGZtT70em0s2c+antdjgDgrNOgI1AoXGaY6FvF9oq94leUjKoY9AF5tLt7g/kjDEsdZhhk5Ttd9fK3gL2yTw/bIp/j7BSV3+aIszaExvUwFiCT27jSoXlA1z1Xr4YOHWAENbL0HenflCJJH2CDDHW/iFPBs+jCYs7+aUtK5tHL+ErIBf91XKktpzahbapX/YXI0D3GI7LApaAfOKm8R1vdptHOoG3iS3FhFwzgojfNlcSkXjT6XqDDbz/xhB6Xr8/YC2ziwQFtZKnX88dJGW4PATdmWR8abRf64G9Wvo4BspQzbaiPVRYqfxGf6JSfawTFmv1ZOHI/m0bAKVC8+PE1UrYib36lsW15qTuL/f1ybPMtR/aLIi5o1lXv0O1Bx3kyIe5Mgdu7VRzvxf+odC1QJ95FOrJImFruEhCwdxrDPiGOPEb9aKwxPRpIZVU+eqhzwCCNSmqHayhYJzaGytNyCQtc2/H7PmcIZ7hHGg9r9zhe/rG4gusKE9OjM5sPvZKKosJY4lm/t67ImwUui3OZ3DHj11z8zFDsW3H7iWnhe5An7JVc0lUxHNQNDdj+8We6XyXrqwsc9agh1RbdjCb5sM09+d89VyjoAEMQv2hRTjtU0TlUlOPOOQfKajj6ib0u8XclGeNXWlAe43+2HLBbu1kGBAOd1aBnsjjUe0iiP274Cra9Jpk7XBYU/7NaFMo3iDYZnUi1JKIbkYnII9tXvNySx6UB3p5Z9kKRPbA8ZnkveS2olYDG/Xma4H55j4hZ6jUUh0NMIwcuIFm8m6FOpUxhmkAYqX+wJ/gdGLaurhZd7OMgeZHoMxsBI7sMXV/PdmRHiYY8opiPYq4SYbsUN1nLZmvAhCLaiDbd7CeZwxsgLqjgj+vMKbOiahq+sMI4RCIGmDXkJT3QqQp6e6F6fZIdJ9l1VTOhE7Z/bILwAPlzHsA4wFN9JQUkZ0TGefHrelK0+Utj4YeQ+AAC2IF6FBiLBXYsigCeqRbieUzNCT2XsNlmmiT/nGnaVj4NCeXxe6fW54sksfZ9oyV548olBAgbN9NpaUEH4YpnHL/RcPXQykUt4t4VuAuE7vfFXNIbJKhgsFlqCsaxPdZ+vZ0VSuIL4ZalVfjP4Ly2EUbWrkQpRMornYQaja1gVLOUGgtBIr8zDUt7zlRVZV2ags2ZJfiejudErHcqlS8xWNNu9vxxrmsLUSZc/Bh00nllki/eBmHM4K+v/lby0q/4jxR0XvzkHUlB3Ffq1eNp7vW3IbmdheiVVUkaVQGsPS1VqjvqEsIwctxgDOc9swcwmcHD7Bop/nbfCLHBGh6CQcIaxxIuGC0nfFuP1gVr40aGtjbhKBUdPAt7WMnLS8TywW4dAyj6dT+OSm64CBO4xGmAriX/wBj3JsLjeVJ0kb4i96ndUJCgH9Pfrc+DzmFVS3DFMhOwcvU7ZERH9ZhmcPSP2KKaHlTeUAZY1+nNKc8YxesY+4utaH4Eu2nihDCVErLC6PM7sXBdJKf/fxvx/t6hYGb8HesN97XEhhHbeWoCpTWbFD4W7wyrxwioUBsXUyVIv/arvRkxDPo0c2BU0uMFdKytN8qyS/GtHSBcNSyA5U8vpfQXC/yGSaw8Jlb2AyBIAb5NQKnefRn6VVj5XMng90CQJOIEZkHxVVTwJ5qmizNiPiHCtZQw3MVeSoFlLkrZT8GJaUhT3aopsFOVFgoWi+7qvFIyta6bpf6CwrRpKy3iHyw53Wk6KyZGuofGISq+Pg5vg95UP7EhP137IkaFfZFgzkD8KCCMWksQ692rFqqqyuA1VqkmkNeTF1JyRfDzlVVvBpSQcdKtz0GsdvN1pqaPwtsc65Sc2gO7ESmED6IfyKovA5iKjxDJLve29NXXlNEGMRTKUJJ8IhXSDWYdiDbgA61iymtGgJsFrLJm1ELusbl6QjZ4UJKsjrssDohSbuAS6tiIi9jF5n0RabCA96aF9Mi5eaBAquwjR/jlSZI1ZDdLPrafq/bmMVMdEyTbXDADi6MQqpaOZqQZ9mNPToDdPG0g5VviLN6UQE1Dly+w2PIs3Il9WzNpFPdSQKL9r+h8yHyDohCYe5uOSdgVOD5sNgcia3KTppXYwbXzFjHqpyxkIP57cq5GN4YuVgUTzWbZ4iJVS/rExJVjNA+VVQWKccxK2Kwz5FrY+CvSgWWcmPjsmlbdmD34mYL/fKU1xrmYltGjRXLwF1aCXaAULh3vG6sp38HbKnAisM8jszppVEmjINazRA+Fo/SrpZDtLW8fEvv7KB0kb63Kc/+bBIxOxPixMCuzBS/NgDVh01jmFP5Y8UJgNK8BxMLW0L78qLxeepeOHhfA4Y0/0xzzoYVBzKZplKYizvUijumNd92n8zUQHL6zcI3LCF4c1lNvMhtcjd9t4xsfOsJIjus0ABGeDjEoEH+n8C5ZUfkwwHduw2AadjEfK5YHmsiy+q9w5wy3CJYumeAwjZmDESy7qAz3sUhIcoa3u08XD9/vKpsFJE15ksLoU3zTHvF1s405FCgrTCwix/10wp8Wi1xj+VRx+RL0zZYeaFvaKmjA+2xGEjCi9No6kbxKm0TpmR1dp3HjvERSMvdMMX7TnuhzlaiO1dt8gNJgXCYtdYEALjvBMuiUJ1owMINzedwydl59qIOAlXR0u/odTCifJmTkO4ZTDkQ5OmKWdtfd/2RWHeEHOw9sMzQWdmj+UBYXu0uc0qm5CMaDiekD2saoERiVLMQvbsOqSqN6lhQvLapH1IWLhaq01EQlxh+KIUoTan0bmpjsQxJFrtYkTDrfyOlcep9VeCEYZ4YxLo8dPf2Eap9PsPP1B5pf+1iRWWHZfBTDrn9X4nN7aLwgKL6s9sedivy+ASnQ57wBNjJ/5ksm6/NnMtbHVYmqURMbJxX9sgwAdamKs2qUQLt/ZtGNTEtiMW+sACimXH2B4+RGtv0JPRNCXvy0q4fAR8OIzpC/N9O4oGbyxyg0IxlrTXtvYfSHTG14tHD5aDuTk6J0sLEA8v6TALWPEB0IeHcxxkKf5X9MOTNTBKenOYGS3WyhrAm14rkE2jswpG2DvznpHwx1ZBwaiEeAPeH56R1iBubmIntabLHZ+zHuqRb935L9lnF/CA8dnnRwFNgGweTaZtizAkTVQxD9W1+ncBRXFvcETt3UMBrDkkcLETWJgjjuAaYtJN82pL00cAvzdIhWpj6EotWQvG72d8aR0PIwJCKj6lYeUFK3UCJ9byOiptNIV/imqiqT2Abo1lja0fQSqd7JtlW5faWN9osL4f9b7Ut9iBfl68HPAZe5XSNcyC3kCCyTQ5Qi6C3EaKY5ueB6dWdS67MT4wvUONtqhUIa2EWeNb7qPvnylr4mHEUu1C2SeHDSZC6sDog2sUejZ6oXAhEgQn353bZRO4Wts2RNEvDhlFc7PPzkeXVwV8TYXnncDbkk7srhxtALhlpAJNF+oZSKFUXeMlsmGQ3veAhhPMOfcgLCy9+LOGcovrlTOJSN8lB8KuKy7mrxsWML9NtSNFuStO2LM4FPF8QhT2Hgmkw/SWlLDFs2OTPHWefHQkuNtayrZgmZ1uwdwJWEzO00TdQJQJFaLXA8PvwAsi8sbpDNGyBi8mbhPo/Ndi9T4Ctm+5HtNfmROO58h5pV81n9yXZulAp75BbNZ/xcs8LxTyL21XxN9Kd2JykF+v8jjnLP7nbvy7ebR+IjJpOUBw2OZ8XpcTw6ZOjJuHB7mPloxnJshyfYg6VjxhDbx7YYav59vpz3WmyFq0FtMyCPj/yEtMxpTuB+0awxNSIGlOjNJOyBwuD2+WclaTN2AmV7iueEBj4Lh9AJHFMWusqJG+QY4u8j+jl/+DSil7fE6zuFSrNsCJGuBIKWi3HWzgy44n2tDYRdnvo27ITQh8bQO0T0Ym/74i4HslRrziiAlNxVloGZB7M1H+NtpEC1/ay9AhVPOJBsPn4udC6DM3GYPaRJy3bkwv0frhNSXtvOBfbc8xa8QKqL9Eb44/dklJdbmZOKFFPqmqxG2tezM1XJiP3TOXQ/Bdm0pUHkHxHoGF8ckADIJqRe1LFbmYU19ZWapqEHvxPqXQz54TxBpkoopaOND3T66aD5ZwegEB0zcwyryvwcufw0rIW/qEapWOQTro/ZtqG6a6TE+6gnvOjuWIHjaoEVJJEM2qMPpESiOFa9G0Ul0aRgaYNLTFj6KRNix0D6zpodV+apCXiHCEcPaQpygXF9Qt3a6eiqXHtv7srx51yHZ1mytt31gdYsQhkA4JCrdEvOyMcUBN7pDlskle6ZhYnolyXZoi2PKXwV011KR+gK6LXXSakqheghSatdgYDfZewWhh5eBj7V/VF+TYDfIZsMSVxaSmIQmpmlUCiKsC7TSmoF9pRKNMVLKoFYjcyqo/vylnGF3hlHjgCyACvt4CHnW88QY3nkouOEV2yN3VdO3uUmucoJnUwniLwbBfHGsz0fV1oAAilqOlh/mbdYyhig/81Kxj0FPJG/R2YyldEfMrJxr4n0xgx6KtNMrpWhYori8PitnDeK7POiOugSVMHUALn0ee65E6LJmPwGMPAmDvrcQp3jJ2UI5AEjGX3go2U2ap2jspt2k7wx87N8aO8g5CGq1phg83zi6IK8gy8cyxkb6WsCK/neMAGVeFK6vc+QVZtUTg4a2jS2ryMsSUOBxpQUTSdzdkVrYssg1BWtW247/sR7vQwvyLdXxvxfm7e0lMtAsI4ImYbnwD+0eO05aAgEDPluzJHnXWoLOuK51JNYRi3j9SzjhPz+Gsuv125Wd2plA4JkuEtA84XdUiHw3D+OzjWWqejcCF1pdiTkLJOHb1EtQyq/7CzaQh6AFs29ycnHawVw6384OKIyXoPLMtUeFC5MyiPrj1vlsg8y1lrPdrPM6dRn21rO8ObdnxTnS1sUYAdUdXyIhdRn/3kMq0BpHRYnXgUzXF3u+y5XLaB2USLs1oYKzgcVfGNS/hP215RALOGAk5MwtMnOY9+bFTsaDLw4w81NDUBsuVWet/ss/lp0ieeDOTA9OQd81jfWz6b36SjjexVOIX8rvd9fKqCoWLi6yUpDsjXkk8T4Xc5kJPH78yelOVFl6Qjc9DPEffo3cGRvm/VkE4myW+Jw5os3AlTKRBdOHo4q5ZlpkTMGfrMA6svtApMWGfCSrg1UVKP/Rmox/EuB+6k14YrJV1SGN++mD3VJDyhMsiR3BpRfHN0++ocspczY20m9hPJbp7Z4atYX08NqoZBcC71b6qo0f9qj8JXKD/57A4O9DLqCCYOe6QJBaG0ZbOrqvasK3ynuWaCa84hy84CpSs7vmIEw8Y5MTHcXvY/vPUOmu28RoXeUODAQDCMwTBkqSfAZ8tAGV5W5uheZF6MgBpthGi4cojNAnbAYrMwBRcnPLDly7i/ttIpyxOS2yUIGiJtUPU8TZb0wQNBdF3WMlTNmmxR7CgtHTVMUmyb2m0PhzCYFLQtnwdJQ2n9mwxE1VYOCh8rN9pkjImb9NJe5xH93xfQYg/xzI7gXFbYcClhmoLW/tANittQ+F8nnxKysTEKlGi6SqY4cl7iABkvvsVDn/AaVX1+MU/xny762YCEN/J0ycu8QVzmbRUv94tGU1I6dzaMJNoLm8sGp9IlbpzHsEXtk4RzEUdUy6bu+1eDHvZPbrBmVX8qdqPV74TvkMdtENXMHl7ZqlXdR/luJQnEfTEBRMgygqwXj7IcOJNOUiL4tvGYPB/1FeZkfWv4/uNPb6JzjFn7+g/DXFlHdxviAW48D0y0wOSDMMY5u7hKE4+wRIldeTy/D/g4Tk5N2s2XUOB1LUN+2vjuqRKlqbO7JHRObcX8A7xGvDo7+W6ep0pydHnX9FlsL58GQUJ+/giOcnLbeSbPs+SaUilKN0wJqjLH2OtqBmuTz4zEtZrVmCq/UIs4blc3HHNDWzsnqo+OiCs2MPQ1yyX4im9G6bD/040JvAuGAcMavIx2VuxsPjAEDF7TpS+cMD3I2n6om1sxmLJVagvOapBN8ScvjI+plSoNxkRLPLB3lr0gZhoUNPhFKaAqng70PUnCEksFsuGMstSdO4E0PQekIpfbBoanSCch/N0BEV2h7/duvdMlxbsh9VH/W4kQSwCKOCaUE0PZ6hJ/NzvBog4VH7482jD1m5nZ5M/BsWzQZ2hQiTSR8GWyhygpHirEuo0cAH7Tj7Ax6PukFHuDqGlN4HNtbWBY64Qz8qkH87rDIw+LmJmVgas/+6yS42emQFrX+4Q/j2N2dZ8MydaC7g8c5htP8n6pCLSM047rk5v+LcC6LjHJ211FeuXPRZy0dJ0xhhjhWYHjXaDEMeDHwOW0Jlzt9hkIMB5RPi/nRLocstR9T9ln6SQPGOF7rzNcaUDgjZVtwkuXa5pkleEmvacuZLzWwtHsZFmRX6sZsFE7wlGEy1HD8kS+R6Bm8TBQ5MlS1fcU9mXa780nhL9Lc6H9aXcp6n9waEs2tmChGogHB5J8EoSvUH6GPNiomJugr9as+kPFYqLILhoAn36CdE/dBfSLlXuXl4jY31kwUBYE5DsAH1xHa8Ce/gZhyycmaZtGU/TAxMjlnepwUKU8u6xF5CMRRjUBYe8lXJM1MRkgBt0s2FxuYl2OsdAscNXdru8bx7Bj6TQkNjBdaxK7KJl73SG5+xcZVh+oK9pyzgRfUf4Z4ucNKDDoo6HjWNNhML2mcCw0aWfsJYxqZtehILRH8D936ExlQj/F4UPhscx4JjRMuLMqI2xQ4eBQVeHRDhffJamgATmEs9LjyPPm+2ZRSxW7MJ2ikBaMbzQgWOKJkOztiMqW64uSruQ2q3e/7YcgGQv/na9vaXIa60Uim6uh6q7NDFIRIrw+OVt2MTKTZ8wlEjmyvSalJLqzNnE+xeEN1C0iMgnsKsNy/FPlKyxzB9YpHcsoIVfPZhOoWBQ6QvStR6un9xwXg2J4TfClrvuKV8jIZr0vimr1bh/C2PEVxoe6ZJPcAe/qi2wsx8Spxc6m/6uwnvM+yfJKAH6UD6MAElYklhu78etwd8phV6rWrBbQHihAxHInDbIcFOquo0669la1dJp09lIDDgJlNDTjcHEBzQq0Ak86QwFQF0DGD76AKmS4ro1PVdkaZUpc9MOQWwriPv4r99avWqEMoN7aOysmLz7WbAeMWDMqpoWi7D8IxZcOgllfMp71z+Irf8AmNDWnxQww3TNQ/AmCgEKYrgrkY3MStRrJOBrp2wMXIyf8RBP7A74rexevIg+pM31VFJmZI8ww883FVup5QiStoNiVVWe9w6dCuu/LqVxYu2km3hcwqALfMr8kyFEggdTRhswNV3ukyjGbYcl174XjxjjuEOi7QmPkPN0Lc+hkyYbF8W6WVU2pnqLU6mNpFB/0K1510bzRr4RbBv3Wl0qR9NYIUCiDgUpTKfhpFSX+VUb29QLA1IWzrDrWtc3HEpfDKV5hdMuod1ImTG6TVuolpr86q3umsdxuoT44DQ5gyVhXqhhrIy5NSzBEZsqfMnlQCgfj/zfYBQ6tdkgoeBpg/AKuGFLGOCxnLA2xN51xd8fWpS8C1YHzF76QMJLJll9ZcZEre1u9jqrSmEdkaZ2ijFdqT5N1MbojgkMiAUJCKJuM2J3KbPUs4grnndCIpRb0jZfTqa7lvnTqrvxadwSz5SZPt/fcQNbUTXu2MfCqnWzGq8Lq5OrL8GzAYqDKDFW9dAQ3nvc03keXoenFjBifhfviUxHGv23P67Ry5WMGmxHbfbj0pn+kgL16k8PMH1673dAROZz0xOtFT/Iuk6uJnCZu1renze5tVN3Fin3qAMLlp4lAX4MUzIVBW+fQiCWRVPmF3TlOGmVPcE4gjgJTLLyBg7km5MgZbEQB5FvUiiI2l2/BqkqLHvfVL/6GBfnsIa2M+hMH91mXsPIPvt4+w0g/B8jXG/J1XoTt8rauv3g/19QdQNKnc5ZMdMtq5h6HOIrVQpshSgVjN51NXLoC2Wc7vBEIto4Xa1ibvlMWS+VSshRoYQxVQpmysmnmO7RCPVe9H++XOM5RRk4MDKW46a5TYGXJSQXtjwvQABmsPuK7npuJRH8IKsVbFv+rUBiSvHHEQXKiIH739VbMhfumBNt40LfsomZBYGKdXZ7JvUqYWpsGqvM8gfP7x7evp2iNs60JD13lMtsFgyfjSsM6U0u2hKUtnR4Kl7GD3Kje2pUyXkgV/gXXqnS08A3qYdGNMlIu9SH3xpOmQrZyeahtmLlp9GBIpQ/RLufvmRidQ7ZQVU7xU1BeFst0Fxv8e3atq31Xvbg20Vd3LDxuPoQ4d5Dx+FkYfse/T9q/EciXUj+gO7V6edQ4OHl21UkJPtrXfSNHyPmHPtim9GgVe6lrd2aDJjbo91mloMTXWggsuzXmfxo1ZR5L/Tg6QkC0Lr2P0SMV9b3BHbwcEgeq35iw/1C8yNH+s4fhiI587IWQw1MWzdt9TNtdKuQMaSVou6uFRqWkq5bVPR6kaZZODOSMdPyzt6vC3tlNXWZtd1mW6g0WMmpsl7HXV3cvL5zRYjCWJ2qmNWoO+alCY6AE2OfvPKofiWqSd+nrygKdOqk/ChN+RgYSvxPstLMeKFMNYxGh/Tu/jmvMWXl/K9JzvK65VGWugKF/Rkl7ebtMY0js4EdzDO223fE1AEa1vB9jUQ2Fxx76tMz8a/6wIABGvy9H37Nq17tc4i/VdY+7YnpPwd5M1Ik5z4y1TFtEIb7j+13RvCpsUqd2Byf7ffSdCX/ETdieerlhel8r8Otjr5+H6mFADyKX0blwwbgJ1DDtaXpuSea8zQAT/RF6y8qAemtVCbXJ+wUBWttCaNm9hDePIpiHuWGelqxLyNeTdjpe7D28vbFN8G4jmZpNGeCHiNRwH4HbnBGBGT0Z+7hugF1rjems9VlHxX+VrDAFEp3N+Z//9+7Fck3YBDO2uAjo5Z2QcX4qwqK6ZEFEvIgFm35X8UkqO83xZs+FhS5Fw6DtQXo2vbRDMbugSWCaRiNPVykIEJy4jYrg28+FLJUDER9SOaqpWvz56e4YonGHho1S+5Yw9o3v35Eor/OXlzeeVY7nJV665/KdeVt/CxG+xrz9BSwH/9ws1MbGaYNaaqGLPh6+Ls0w5eNKbVWgU9E6upSUDoRlvsxZvIjt10Ev2jF0NTykEGvxq+dOwSaCRNBA/DJSiXy7AxJs48XYihRtj/IwvnHHPiKbjBGwAF/NqlMhsD2WNztrcbAOKtdgwR8oW+f/dtXWa2pi29m7MavVIkiOdJ2YJBfhZi2urqPrZJAObDWq4sWnQH1mS8lF0MujmPclempGOgzFMlJkUqTtSrnR3O7tACOjqu6E3vDGQyRFfPf5pMF9x8vzl0drMH64jbX4kAY9AxdVHn0h7UezR1X1VBW1+TvX7jPfZ2diuHSthsX1pdUTUBSr+JuJmdBykyjraOULIiqSHi/WcUwBw4LR4Zarwcdq6pHzV2Yg4gwehuwXHcZErNuUmAxgexaSn7tXFbs2BHFwqRuL1D0vLowyboF//z7dVas66N5O07K5Vp8Tu1BAs4EnZE1Lv5n/3hroHE46J9XWuAWaKB+y7WMqf5gRNiNHIyw3RtpRUTjGPBbnImorkmcgnqx+culxcTiYsZhtEX2VMA3WIKr9vNoeP2Idbg5MQHOwzAUk8ceXdem14JoX/3Ir3YE4hJ3dzv75+K7XKaffporLGO5N/LMLrzNWK5DC4daiguezBrsnpfdWGkUz5oXI9p9YdihVlef02iyVIWxWbXIsJl82vY66SF+HA+WPVYWsf5w8myjafA9FgI4lz6MuyYpwHIusdYgHh5o1//Tt6lqbAXh1H0vbtJlrrn70u1Gy99r/YE6P/HEo+YKi8UwzmHuzuraTpiBVkRdAFnhSm/a+GKuoDr2CPyxgh4hmNBsAQ1eCc9eUpZ6at2PF/Bv1ub6+U1WfvTOiwG7qbatB4h0Oq6G0d61qobesdQDq9pTXye8w9Eo+e3ty2V4P6TlRquT/XBqJWMtYPWGsJzOhNi4KeBq7u+4Z6WVXNKtMOImEGzylZxu9P4XLsFY6pAOYNLb9NUNi9r3DNffHQMeX39FkSIgImoSQtZkt9er1+HAz+qJl0GAWJMZlApAaMktnkT1Vn3J3QCOVLviJuBInyjURgkMM3OHheSC0FzOMgNdGmgfTFNS7EVkygZo6JNQJl4OXZpTSTBEe603j4R4eQ45l4TwRt35XDElMxXmuvpRN4LtaRhkfJFxJ8chmkH83GVUBHjREUg978c7DNHxaKHsRucOYphOOsyLVB/OwkeMYu8vNwgSIulFrz49I0j08QDaeqOv4nN2CnyxWK3oxI05Bgie8LIvD0f+R1oEz53bt5EMhmWjQBRivW1TFN08ufveTXt3VCj1y2a7XT6n1SEqPTM1yegGUnVKGpnrgzDACR8AcxziA6ZYj9f2XPV6tYfsSF0et2HaziOlNI6hDLgvLWVe5jqpD1CNeygg4IQvlPz9RXkzix2aurC63q2AnMy5vBlKBeVRrck3dzrWRZ5vEDav8Qp0t7thV2GVlMQebW8Qm+Ut1fP0bp7YjQkjVze7aOG8HZu04eZt6r7E6hcUqPEYbCjLlPfdSNAmmQGNefS5uvWT7x9GA2Ac4YJDsmeh3HC3sqtfNAT2H9fPyd+7X99L9cCSb8xdoLkw6fxwfEp5L72eBnvEvaOeayS5/YVtFQuM8VNU+dxhKtk7wJNl3e0yBxON+qPMD2L8FmETpHUqguSJ5+BnReDWCjoGdgxAQKbMrJdB8UDDSUvS1v3iVG+btCy30f7oo7jgjpoq3ig49pNSY3MmcWZJr76aBc7hvAYKFCH7jwYKcrq3jYo8f30k1NJQ3PeCANnWLGHI0mzJr36Mja0cJzhGMQd8duBq1WJo6BLgCmluLlgUlc24KWuswvVcZiZ0hAvMj82gtFJ5MiCke2MDYHCBFXB8/HClIsF6CKK192eeUUMmJBE8Ol6riOTfdytme/RFFXsl+5yTUeO7VQe8FuOS0kVwcGogER9kbxroXdMEfBIUpO5U8YffB6vUGvR2rSwW1Swd3gFanFWTtq6TrashBL/HB+nSZfNPvatdwHfWUSgHM1IQWibGVhAwcSsntystwhwyLivgdoZsCEW/tZIyVcijTrop9Bc4QXLKqJ54dMeoz+kNON/tgbnhTYpcE3Xwn3kma4kpF7ndfjanUtfAUM2QxtyNfULBMN4hTjMfVmtOKyPMOl9mJTiOMZzWbRDqQ6cScwHu0/nQ96Fa3omiwko6F9n6ywhh/oiLgylQDvV5CXLqD9OYvhp0obAum4G6ROsKrEIMvsWR8Z8O5nL3bED0qOy6oL9woYqNm5fpOSx5gLgFJHoSQey7CeWbHHMnyWFzXUZ4vMwA0yvIHmE1S/N7T8VWKYRrzw4E7bFyziJ82Jf8VqWkZEfRP2zDQtbTkrT7yLZQLEXEkVbks3AotSqQAWdBxMWZ+YSogbxYdlUxV2xl7WsgSbfalXMpcHoxpS61G9RvSzQBl95skk3gV7gSBX2zAFLna43ctvljcLo/8goEJh5G9VbKwoNqT93dIyO6pGxCmJBsabHWH6HlumdJ8cpxkTa6Jfmi6TbVJODKZn6NSmiPMxWzOb2dCBGP6sH02vb0GUQbEJUaScfp9hJxohJgtVDSJVkHVrMSupBkhMfaKPZ0Nqr+ElW8aMysz2naVW1k1zKFtxW4iAq7mHCaMYUC9GwjkW/iw4FQc2fQhrgVNuL64Xm8lyJgTACcSoUD08frNAgWDTRPz5huvO4KRpIo9P8EKsyKG+RNTYE+exV0aPuJFpbKctY1Ih/quKfuNZR1z9ymH4juwfGB12qjk85LOWWNhBNJuVy9GuwIQdM3CcKBDkIK0O0ICfHzviCGwYuBONJir6CtfzbWiyiBkN+LszGySZ8FJu0KJKrvURj++loueci7B9KG0L1b50VcaxGXaG+wGZhd6CbiepJPspHBAzo4QkB1Zcho4msE3ZCcWw1+dmCmdspY7LFuFiMiMdT0O/yR4buw3UsQmGo13ioWWb1GD7NFTL0G9LDA9aI3h5ZPup/qu2VleGFd+AlUG8WgtHDno16FG4AQMFHKK91rUPGW09jAVpScmY3BHmKDxXf8cJ7dgzmNk5rzjb5H+Y3Lrw2BXkuoLPR8OKidHOh3qvQ9ZUP1YtWnElLg8AifMrf7Eb2UnmfW17jj8WwGWd3Ji+EkZfQVip9WZCLs3sEXkJbJwEqrVQl42rO86zAH6TwkxDq5faGVGMvz+anbXIjoQql64IzlHAjrcWVN+McgZ55qNW+hhdce4ypQ23xA/i+v8vMlmBy6S4w5CuH/AdJnXQ+7kxKQc3Cn2gh0yibzinXfeeWc15fhHZx1vgzh6ftc4Lb6RcQP5i8s2AqnvlOoU2/jJSHOJUkbujH1KqNZ7s3cveiCFnsytmDvP9uDJnDpuek5ZAY0Bn4CWhVD/2WsfjwssKDrc6O/DOzdTeRmkX6x1EuY4328qP7rX8pxvYH7IDxIX22281vf6al3hnk7vKPMT/VrkaGP94+sMf3l//p/uNvBW7vWtsNeRbmk2vNveAqxQqdkeQvB8Z1lB+MSRW/ije9AQZvRhEPjbYc+SoPI4n0wcJ0eEcAXibKxkn+7G501YzoxSBoGDl3E1S62MSzOGgSKVnX9yygMMXyXuEJ2let2Q/aJglT9+huoJiMNR0WSeJjqTzMESJ0rg0qpGagtDONP4G0kxr1QR/ML2ncyr6dcpmXMHzfgnG6+3aiqGDYRd7kEKXvcd8DEcHkNZSovbK3M4bwSvwUCFA21Kpkf5ihwk5PouAkbDlN8IoX3D0q4+v5ci4OQOUKI/rpDESZ+uren0wlSSdFeAXp+r7oyVFZs+bcl1DJLMvL08YRa0sQoy50MybSpVtJiA7lSk3gqZgdEVfH3xcDj1mhHnadtTjIATQHvRknks8YBJhcH4wf40t5gAPGgWYtirvltMEFz0K1inET9s+SVl5wLuRpjjaavJWIDbZLCVRPzITeX641VQcSco3mk2z157+g4nVyGkdLhbrvkptiXo5lJ1ouPiMJMkYL8cVwQk8nX/jYdd2wm0C63124aL0q9xjPyNZhlMsd8G0Pwo3JeJPrYVLhhUsAnmlyX4JrIQJoUbobUw0vmWuS87PH3JIJO8OSn7ZOldSLwSIuV6Ipji1WkDF5xhdcJjmKNScSX3Qo5OLKtGAWrOi3Fj9MSBdS1H4v+34nPdpH72z75XcL5kDo3zlXi7bXYmi3lj2e5KaSlg3jdhFdz8kAdjYJS4xmAuIX9TZQLfHWDkysowK7cHrUBpgfquYF8jHULGucEJHY3Qfsr31O+O3ZKANcy4yHYGvwNHNnUhDlBpSJkgD1TcsCSSttotPYVG2xBpebW8Seg9wbpqXquLnhgNXstt5BUh61ZaUnhK2dQKNAzBTanwi+wPVDINiIa4NSy16r7tz00Yj0/8z3B6AoLZKPmTLUSU4O3any8BXao1U82XabwGQUqpd2n6GSeHx2hRHR4brBbCmb+3l72YHxLmUtU1aK5TPuJ3xDEzC4XUo1+8q27WflACtGvwj530NIkcZtbmq8iV4bPHYlayOPn2WBFb4JTW2MYWNg61hVdtXTAf0bSGP7Zt4hYAHZP/zsBiWBeIUQ1VIvQAaPYLpM7aMNihc34Lat60RBarXcvrenW/EwlJYchYv1gr10UfLfJ9s6GPal+hrRScYXXAjqAQ4DH4POlRI0DfOeuA9vQbaJH4YpOg699FR6493TOb1aiw+2GB4WYg8rzPwUp5wBzBE2RpjFX5GQNlEeTs5YJWkfmYCOoIaIHri7nXFlCFr7aZGWQVGBtkggugGb7fSQSMCXM8cSpdTCutADbK/p7KFJHBnZ/cEiCXWqhXuq5IHZ7Wu+dk7Qpip8vBUlz/ywr/G4Cqf3g7zdmo+Wd7daz9zyr2BfpFtZvgn3kuZ4FKxLmrlK7NW3jPJCwVNmXDDwgPbKNWa3ebJ4Gh+i9GpPz+BPUYLaOEgXRriSIlyNnwdtUgPh8CXlCgMlR0hfRiiVdBZGycbigj+N6KdcrbJ01CQyjwEysg42A2G0MFusQg+UhgmiJHwFqZ9Ow8wH0JPzihJ2IWWZeDJYcddPzWOPaY5jGouOfb1OtqKK71bvGBGgnfV2NgRNYpMClKr6enMyvFe5ICgpSZTsOjA4fPa7PzQ9UT7u6h5PnaUFg6ovcKQKVIsPRfnW0M93pvJsAZXD+ohCB7sEHBJrF4ha6ORIBRf1GrwZ1LYJx0NDdZwVDJgjAgNy0r+iHmVKuYBqbTSvBu4yAIrLVQKYMPUUgHZ5ctrI55EO0Nj6F/hc7i8ApvqB65u7k/qN1+yFGwvYvNeXYed9+iE/xYna2DCLE68k+Uirm6NmyPzLVbizM4Fot+bUjVTYrlG0JGIR17T1PUc5JWRYZgjM5fMtS1TaQmG+T8yuMiNNH8oFhFOXibMSSQsa6w2UIH+h/HT/jKk25q+YgTuDtvRP9CJWsbr6PFaOHINteoJPady0g2nh3hJ3lid7aLiYgrpwuibnrK83BwYz+nh2701u2Zy9oG79KYNqQUuc29gLbpd7TdyJwPReY7U/fLnyGyespFaSS/UizgYv9MkB74SL16GQjJGdppcNYDJ8X3cFZ/wV+8Jxm50t64GfH5t7OWPHaTGEBvSVcBN6G7fUc6dBakfXe4UKxP1r0RvQV03psypKnuhydsRJcti5O5Lshu+CUF0EzlQZTPaCLQvkO1Ps9rw2mEL8vTz5NVdeu0rMfTVPUf+F/J41Krx+OLLWZ3ft4gEjv6janzcLGtTD0LszYA/M1JkQuYb9nW23KnTivdhHPc6sIqnrkPVo2pKup8bwOw9Pqm3drV/4N9/o2dF3Ko2Fnk29LRdCrj5bz4g2loo1Hvjuwu1maYU4+uwdpw1MCZkMeVIJvn+fqMbsXT5T5TavWt2hpQcf5p5Elh2qxoS7lSvAWUjaCP7PUBC+DzfBs+ojdi5BBcQzCwVFuWpwz2y7PGFutIdpNjgd8qCxWtceLDM91y/l1997/8xm1pjqr/5jD8zxjWvT5wE2L5Y9aN4zrZAXkHHvGPc4rNFP6Qjjy1hqAFUd+KrbRqGh9w8FAYWKTeJ2oNiTSVRreEMZnfu/JfXiHknjoAcz//aNap8RSFfS19LpsHEigFJUIF9WUjQTFBQy1ij2Zw85dgorqEyD/MnSoI8uw5H3MDaczjtiFmUU0HTXVwhTXO99ksePM1w3GE44SwgJ+X2dPPsnMPaMkvOS1Cjo0DP8FXwDnVGiTkjQGgMGKecqoRCF9aHv+NSdwjKB3fjbjx+ZGGTXYBJjQPuTc+RTyLEhELlf87Au1UirGO541kkjuTzyDsFviX8wpJ7BGfk4lZ4KX2KIHpCj7ypoYRuVUfTiv0L4DDGv11XhWVvnk+43WGq8FrbSs31qpx1hrhegP9l6ap8wuB4Ah8Y3nWtAx3nWjH2gGAT6mf6mbHp8kdtrK64/BB5q7tyVSp9ZnVx8RocSaxI4g3ZerUyD9vBhJTqKUaekm+J00YoUl27EqjWEtxnuSsXdURqMbBu2WGSmDmQ0RrL6W0KSw4avHqjSO20bUrb7lbUz5Km8FK21KMaXnpetOHizNBgoEvjyDIZij0iD9EQOsRiv/r7ewjZ/U9YcjVCDm+w6GFbgweCsXxiMd277CrViLP1824UIWy2JuzJ4h3FYm3+kH7cy2qQTLfmDGYIkttZbXJdi97Ta6GU91qZYA+5FsPazHjuIkJrSxuTGaixwO96w7r34Ah9aY619DrcVMKIBz7qkDcWnVO9VCwPIJJjjuyq3XY5mXADa5FqFwHx7sOvYJIixXPAotPneUmCLwucmhdVeW5y7Zn6ako7C+0IHtNbsdrv2PmLCgfAJwsx6NHV3qlwXeXY0N5Mz6DfZytkSiMqLyG0/+L8X82GFj8EhB+iylcQd53VYv2T8qjjUMEgzv+NTewRlWSjT4kzBtfatYywX2KCqIHNQJw7jfErZrmjd63ZK54SntiKMDx76VhGKV71YhGN/WqPAQToizIoLDYzEMKnqg3Z9fvu/o3zXp0+HTJru7KfhXv4OPM69jeFybk7m4X+i7taNEs1De42+ziHXvHmLp79UM//vF+XkQjG9nqLpCSFNyuy9msQohG0fWP83StY9O73JUVC9SwemYwjLPP4svho2yVzUwtTgRSIW0CkLHRXRtYktvRTnB7e2DHcAF+2Plk1cXhW7F7s9kEs7KzXehyXp2mpNUs0YZgqJLOvLN7m0SKhSlRnRxk08zHc2GnNh+SUU//SkjH514VVOqhmE9pPXSVeTN7+vMbyP6k6XS73aC81f8+HswfXk3L/6z8DDue61g4czACQWVnMMurRAFnfYqi4nThJlzvtYnzCAq9TZ8KWkRKAr7Zv/BtYfvYsaXpkNjHQ/6XyhRiKqdUNg5ChuABdLq9NvVxhG/1YLVTpLaCYUUFQM/2gO9c9F62uA2pcFeoRuco1aRkp8BY5qJBNbGGQast0VZHvUtYm1I6NbN2bmE9Aa+/Dj4pDpoDB15X+AeWBxtsRoOKWDNBLW+JA/EwI64gP+Nt5SZ4GK9Xhx+NnL0bqdYaw3sccgdVDWxJCyxWp4tH6bIt4Uu9PngWB0GqkCwF5cHlvVeCasEOYUzuHjXU2GMejKrb275FTCbEexK/NeR5TIAQGikufQj0odEH49AtLzScb/dseqAZNtnqzH07IcLPBcljK57Jf1vcWg6IDff5eJVjePKglFzMQetLHdnIqWYtFvrYU6KDNdlh1JTJHa2e1p8qTx80aLSoLeRbii21/s3GxhsIrY6b81dMCvOC5m4pZS1Mwa5WpYW45sz4eHgSSpMo4DYUfydY8lUGASq+MMAGJu2uRD7n7jyadFNYOs9HVp/kAmtxhLeHS9Ae4ECbCfJ+okx7PYiPLCTFaKVvhB/s66W7f5cKhT5ORqK1q8I0S4E5GazzEoDnOwnO8Ul5ZXmiB7mjzscmzXjd6Ymm7aZK7Ie3jCztSQDWuXJLoGdoniY8FHX9GPf0YOH/aeG2GRnU8mP4d5qPvr7QLB+LA2RRwaqXS/oFBvGhQCMl5v4UHlZLKlKFFf+dt8+mQ/y3Pi8BV6rXstVDz2c3pNU832+qvII4DP/zCulk0pW9I+iEdgm5Gmw2JXx9cbGuLJxO6YUXIu6I72yPSpcylfhue4g7UeJHuFK4IbCOzFxKhIFtwdNDe7xgfD74xPdDUJucL1BVutMBWS645ewrR5/+KMmxGQfX8c139USCT0Jpkm+WPspmMcYnjcmzqLMO9ZN2FKvBfzsuQZekOGlOWP4rNUb5gw77iTj7/qpDUk5B+4JX49o86maY+3qoVss9cCGQaYqrKAE/m7OTFNFSmiuUSYgX38n/r3TG5Iy0Y7e2vaAilqzvrONoM5PEbhDqkDboqm1pMyU/jU2RhCQ0xg6ddvAP152LsE45Qyj0Ty19MGINYwQOANzXXl6whZint+lv0c0KPK8jHJT38mI6YTDBwaXzC1M+1dRZ+gkHHVPNPoDcS/KaF07ntIu4aPauLPDjzpxKmrN4Jynr6EdJIw7WoJEFHYn3kaXmcYb/PG5R+oE8jGU3XMiRZoBTbMsBto7bhTX8PbUUC5GWVF0O6SqOXxKa6T7dB1CeRlvfV5GmFWCLaYFtuikSRnjPmN2dL3DwBdoDntKbQFvKl0PzTS1mDYmfVHYqKme9Mk2gAWyy5mbLHij/xvRpv6dj7EDzSZ/sP8OrdCoR3Wao2YkIf6Uo7ghSkv4MrUX/LRu+Og5KqKCr/JAoJ4O6+IcAOybZg6GcixyJiSn9i8pzNKpMvDlcDjMmdVPpykLY5Sl2tEI6s54C41eGA0ys41XUvYzMC7BRM203j0pVWax58CHr+2Pah5gstD08V/X5ApMX0/n/4QJDNzF/mLNIw87U8usJdGvYPefti8u5z8ny/ArSFmzIvk22MZQB7NvW6yafvfrB63PkiCP9XedCv/Jysx16pbaaHMOM58yVRLtV2HlBvONqKRr5Bol4jVi4jFvQe4QSGGS6UX0wHCjhCs35vNOJuTLNtwnQYhfsbNjXwau/HnFjOxKmLtUAEwmd/AySHo8DiRDaMG7WfZwYUeYOk4LOZEQNyejoVrHr9vjB6AUXOyCQFjCIF34eQtdpMtyfqqxBIz4n7awZcOWGMtrHplpQMIOfdgpKoeUJWcORNkfTboIK+wgAn0uTl3lYxNC/7B7Td0br6diMIhqwNvWqDPJgXvve2IRByWlxIXN+7dl2z+0MFWZHd0eDrKaZlfvUMnGb5iDqIn6KHqr7MkgHBK5Icsp3CVxHvN51HpstO+qaDZA4ooFm60+7MLZTD89ktU/vEZaQy3tkPhPQOMzNZ7kDuc6b6b2JsR3sM0/5mtZBEqjYDriyOsjZLd4eOndVuLjBeOu/NYqdJ37szYCiBR2R6Him3/uDezgBi+JphOLANT8UKDNRJvDEtxcZBvJYuLwIRMsP0t9IZVh2Z1wt0Yiali+bCcwtsJJZP2eA442xf7I9RD745NJ2pq5YORcDj2NAxVwhZIoVxPzyMaR7mkgvABHl3s+roxFNCOF0+UXXdH55cDangedPAvwkWki775FmjQNj40XLIYWiCH/gqaV6IWB5HlXsGyURkpOTc3lgLFqOd5U0l0YlaQv387/P9dkH5GFQLkuKznotWAskCV2rPeFEPCsdU29IIeO0BDb4tsKIAwO8C5AeYLGHO27g+53QGDVaJnN7IDIlBFsSa5TERqL4spN2ZAl4e1za2WtU12WcQmBvXJaafCr89LbA/rJkQgIwU+DbBxlvSN10DLbFX6i0Itsx/s5RaJSTeU0wh/RsgQDQAl1qEKe+XXfPFmpNzkzW2UAogef3QODfqeZww9grdPpKUT4CzSTCs6Kzs5O/xV4D4uIioPAbrL9e+yrcrhAgQI6dRle9vQFYsMpCRW47WqSzwm86tT4mp8slWGCbEArDlXxbu5wBfdwHZi5gLYbCtBwJIXNQOY8ENGJ2+oM8XGO7xaN+IyNbvTOyygzNZ4Zg5ahM7LGwgSYRkMe4IwYscPNnYhSUM5DrTcckahNAu3/nDdFz/3faExFZjo06ZnCg7mw7Qwgvihl2vZfRNOTfhZWZp3rsIPt44xIKZ3KgkmKW43Elnv2/HKHEecJxs1brfl9JCZw7TdqnMmQA+BFF9G6bg9ciAMLftPrGKhGSFgl7caMKftK/u7XlOo0c9iQ7rVc4lF/SXCBgVDQr13YWTNaZv42yeDn81wN+qkOhu0KxI0gcx7uropPuSnnbLgAV04oUWDWTVcq4CkO4EyE/QkKGiW+rYLoRD58l3QSkaZ6RSFomswD8G5nS8sDyIdgmKQ9ElYGwy2REuKpjWSd4bZjxwo2AhbDWQEiDuGWQb7AUUe7pEvlTOVHbeJQiEBZMXLu8c+qBpkswDeGDpPWQVyNXBsU5kfj39qEspIPHmTAUeJJFupNNyzmzKM7kopRI9u5ID/QRJsVStD/RQeQxKM2rLE37NrKIGQgFRpgxcqgCd3S/uwuscxgxYlwhv+KcApzVTzjorT8mbOS/H7kTz0/wyusgdgJW+QBSeYXgIWN9yCQuEBpNJOuNGdUMJOOsYd9aACwGnZleBBZIj8JXOAMtI7rFDkkSv3Mt9GPBYNh1CmOnKDz7B1OMahFdAbENxOQwMPHCXVKnJ/FctBqJP+mr1ACmQV8q4xNSgizC5xlThMR1Fb6PY9chqRnEVeLgmxBiFOlq70SeGsMPQCdELie9TF/Hg5zWRf8320pwtnQsm4L1HB+/fqZOPl/b7T8yyDrA9yYaJTTiX1ChLBgRAdItY/yWhHq5vqjChFkdXebgC4/GTjakJT087cLdJeKKYCSNOjw88sLYGxFymcESRQTTueC8LOKOIC6pUX5TTx+nNGZEMXJw+kewS0oesA9oyeS9MT3X4TiFyt64/y6kUrdeBWR/qkpoyg6WaoeADMiCT5aurWqBma19dTE/sInWHgfyLMw8BB6p/Ln4JXg0M4Ldi3We+YiWeWjDYJHISZAAIsNogivkmMI2GGM7pKDLNbXu2eQhEM3ZdbmOAQJ1WpSLpJbocjIY6vpjTSNNA+nGZqOWPcfAAixlKpeABq29LIAGWkZ7ZRR1b3HS0PBIj3rFXbTNLLHB4zhCk5iFdfZME95VjSurGOmUCD46FdkRKvn4TcE15PuRZs2Ptu/3Zt0unFJM4QOqAuLgtCFugvGYk1XRpvCvCr2UAAjzfJfNPH22ULcuxVtp3m8PDx/J0zDYBOXS2K2BNIfE+SHa/fhNEz2rHdHRrKc7FNT0SZy5VRKSa06jXpn23hRVDGltMs+aBGLa9h6Soxl2oBbSnIrIiuh/4z37K1b4G/AzBO0Wbyq+CDuE7Jv5Znd9v7przAhds724HFjIeF8SKOx/7w8ndwklwo1fMbTA9xQE7Ydox6AAEYa7BXnkRGcnEDhZxHrOt5zaCqM5cN+rOnwcy1okJjFkEZc5OMLbEPRNYetPazHROpBAH+IEsW+6+sMUIy1Mm5PknezkKZvUqfiTa4o9CNP2lyNy8faLZyeLr03jx4Jmgj8M8MC4OztxniV9yzHM7cjLuVb2CO9+VGAhO+N6LavPC3kIDSUTcbhsixVUU6cj7JEX6/stM1/whzoniHhYMVPQJECIpHDxWyPrtLxCE4SKc9cCiavsBfndZXp5FFYaNR83ZOGcTwX6NkyKmSFbVMnv2HAriIw0QVYGh+gKpMaYhUOMJdm0sKw7FE8rOkeBcVlnQWFXY6t+6acLecgu6PUsHGRETgKhYoWnpEcqSD4qskHU3/wdJXbBtAoia6nfrAhkANKH4mxNXIjnUNUFCTrD5MOABdli1JP3eckcmKSNvT+BwEcIGV8ibxRCCypKUC3R3StM3i5gxG8dAqv8s/qRBPTghko0dc0Tpi7/HAIiZDmxpI9uR31rr4r69/z23B9MIEfFeHUegVAsP/yTCTqjTaX91SleDMvprwACokDxq1P8lzKZH6fVmuETjIR0XpxA0VMcqdCUmbJx4J6AEuAThTPN8AT+/42lDs6dXXgwCXzOl6eg0YkBidZJaudI6qei0QGFrhI5vgzmXIASPBBY3G5RAOw5KhXnLo5LKqsXUibib90T/1dnOaKwmFBs9AcMOxWLSrXJnzJ9TIMsOz+rZuGXSrxUPiB6EQZXwgfUORRDgfDCvCTt0ORdkerCBscWXG3VA92uzHkninMyz234D3s+t+BAl2SX15YblG+tQ3ywxJFeJMpXA9Hpe1onkq4La+MXRx9+6q13DX38pNLTGBWTdl0d2TkswQCfpaU3o/g/vsQZYFpc0slgWpAY6oPhUaZ/zz7UUy1BnU80QQopmNDpNuqFXNZBAriPXtjMQbEvd0YxB7l5zjmkBOFDOztfF8mWuI1pcAHbifCVFNC9HuJDn55QWBsySfXwFcxtQepEMneAiwTW/Kz5pzRbTZ66zZMNJvMAag7BtJckA4+sG6+iw+a+BMS4NbeHc8XJ8r5PJ+BPAmwysiqb7wMdvEiUo7A9smDwo7b+KZM90+jh8WHSIAAgY5B94YZUqgkzQpgbze6Mto95nACkFew28QUexHaN3wwSHQ1b1XVgvZVH+d9aC6CYk7duSsNPKlSWIDTR9IO3Gh94hA86s/zB/44mX7UIreZw58BLucoUClPe9EcsmIVseh2ruLDQWgtXD07+PR2E7dgurhkkBjHufHPpY6A0AqhTLrF98hG6jmd4mNilIT2l8R2T0BMm1AN3bXb6OZunutPFfUXcY0vW9ldB16u3AR5PjHIRq6+N5dXRQFyiYSs99d2x/17qyHbyOMvvrFKA0p1GdeoPB9bz2HI8rG6Nd9VsJbC6QrQSCxOugNhUcTjWnIKQUO8iArzRcM6ZQU9zpguupXLFUbFjVDAsWHxXjOoMwjSpMiVTJ1H3Wwj+wIq+L7xzO2i7Gi/mOjKRpAtuM2nAzBa105xM6/I7jqq/Ju1Cg5BmuIR+tB1TDwUcwdTVFPPwaTY4nrsOsSuxzMwv5X1Gox0Kwd0K/d+XYUm10bPyZeNcQcgKSdvP0at+bowSj0LLdtQEw9RNSSC9CzIAk/c8z1L+F2C9VYn55C0nt8o+25WKqlNWl09BgBy+0F1KoAM1JrsD0MOmlPZGD/azStAcPsrx4KMqlL81z2BqHEGLPujZWh88Rpgsthhe6iwwMzLhOc/qcd/wll4/J+4B5fpLnHzZiICio4JBRDV/YFElBY/geyXg1yBVXJbwCo+Pjre+moOVlAKvlLEjLRQkEOEqPy/qJCo0IFdXtQSHVY1OJxWaf+MiB66FmYuLzEHmd5fAMKeORUIWrTdWICA/RFp2abB4fXy70hgmEWwxsUJKWknBgnOSNRBN/rQMQZbiLmVRENoPcfn/g//9e6nVbvlXOH/gr3ShsVham46A0nwy0pTLIJ0uaZEZQw3uZtjx6dnkidXt4t4n4fbJDS1YnT3UWRsIHD1ZMd4C5fjXRLfgcrae0S26ImvgfFaMNpUmDxghB+o1qAzr+quahg0qYeAJNBWq4rFqgQuzBGgBenKE63D0YJBLboyKxn+tZwTukyiVd7iaUJoAtZciNsBuaT4BmhlEF0vwShyEp9Fpurbquezpobq8iwYQoWPAIG3ldcUuT7MPTbf7gPYCOb48Bi4E9B9mUUkPPQjFULkI7wk2AM5kuZCiDCnogGJTDVtF4Zh2tTAB/wTvjBWffUhNxWgY0Yj/Iyu+HQGKmQLGbSohQx7BhHtKDcxdTW0yOcJkZz0MBqSV9WG7RPJBhe92XIZrgGm6aG84YVtzNgPjLOmuC8ma4h9T63pKSxdawMkKlJL4Ms1tBd0u4+Ajznr/Kb32uefZNaKnPPliBvJ/dCXbD7/JZGMvR8D7zS9Fy70qsNBJFybAyeCPpwjHFzhCFiOH/gAsHFBjL8leAA5YXOd6ApzpYt9EHMxwfmpV+3XYmAA51fBS4ogk2Hk/tTdaBT0FsXdaSoef+6knCQrugAEGPE00kcrEVT+EDgdUf9Do6woW9Kbf8Gz2jeT4/QxzIYLvkknm0EGVck5IkwWqbVdeB0V5Lm3eZhQ8L/Kvs/7/oysn2naXKVLPGQQzWMX9GJzm4WKcfjEGhBK6gnU2MM5/2Tj/3ABLH7GJOyf3NehWTB8FTp63hbn9opLCT2xRZXn3WZd5fIFVDhm8H2Hj3hmvEoAXcU/QpGrdr8zRiFcffSCQxqXze0lPMiuRs4MT6h9Z/9EZ/fKPeyoD1pN86aP3Njwn2skaJD/QhuawhSOLC8DjwgvYnvsRkiG9/7hN05TmdWfBLngi2Y8lP59VUp00Irqq6cKrQwVebczjEE8hqdJJD38orgQUUN00MSlQRkVvoLsWNXkHPF1Cj4mPUeN2IpY8z5D5fML+5d7qP28rFR3D7MeA64YXBXRfPYrf6bjVSnceLFYMYF7ceeXxMmchycumqaURLXYK4LU5XG6cRyZSWOEfSxzCwVZyc+Z3EiJduHJPUfyywD3ScaN/ZG3Z7OzkuTaNVTFmqqWn3VBgtI8pmgp+islaKCh87Ky5J4cIyF4UCIqAsDBh8lFPrQrwTW0+XrIFxzPNr5w7pLMa1KjoaU/JCqgo7W9GxagkSffSip4KcZrtnIRR9ArtH1A4MppUsE8IehBKsS3G9bLq1JotI6gOekd4gwr4rdQ0a9QlsQgZnR14LalNyT0xtrdpSpkASL+JuYBCYYl+aR/3L9+3JpUXzBOvnFVmS3thkVgXlnGUWpq28nrdCP48B8mlB2abhV8nZ9PMkf1NYxjSlJ4DpWy2t7ySyzMsH5b1wXcVPI3cngBkjdOy6L+tgTa3SjKPIxTBocVMCq6aswmezT0+/Iz4KWlsKkul9gbcZXsKZY0Q6w7gaIFV8qsTyHnfmCkKhU4hr6ijQ+f2ALe6RBahYJoGM2ckiH6MTl25M90Gn4U1Dq6E2uosdThN+S0M14UkUjTpq4A5sw/WCr/YC5SjLweselEUnqG6dKs4CxfE2svE2HosUFvRSRuEAHVJju9GX9oWKaLWD/a7K9FZhCDYbfZxxTOu/WzmitSPVWYNJ5m0FN8+7AhbgKK3VCNlpszYNerbN6HxVejWG0W/aQRXvBK8J6AT247KV2vnhVbvzSetdyB5sWCMeu98Go+2tYfOxNLKgNQO1JyPyR5I/ulG4T50FQR20bH+pKsfKNE9hFnwDajhuy3FCVeDGMz4BzcibY/9zGeDqBIm4/JwavEU6q0tOA8eA5ZQduRmG3NGg2XCNAgn6dG662uakROlgTYhBCsr0Gw2V91AO67Yu86GoKkF4zgQNhjhe8KCZg7xUkDA9onCMpELvzjIv4xVDelwLSERBoqHJwRAdfbqgoIggY/P4X/SNWLp4uooJ1i8dCExkzaMp+GEymiLDvckb2cVImzLAKFjEwaBuTSZxCTnZ44tIvzJYqMjqSuAUwXDog99Zt/q7MehXbJDJem0MU2SbfGLrCrc82j5hcT/FFszgk4JEwUBuNZUMZMSreh71Qj8LQhW+AXht3E86X783TXbFNm3lMS5YYsBaR/dBfJdNY7ZvUKdNvAXv1jESUlzCv99LGUqETv2PomjnJcndQnx1h6DAxhBVNKQtsFmSIiFGIhTYuqhxF6bYSFEULTEaOiHyO+Lsiy6N7j9TDKSVlokUYSiiFS2GhgIF+rBgRDqPKbXcYKWQ2SoBo+pI1wqRgDKg+48T8iQKgvEaao1aV9CdfDMYvC0aaHV2wx8qgc+blHPxjbCFh074FM3THO5/GKLpWugO9D2ikPh651iBfUtEI+em2JVqPgemL3hZHYTasvzX5wi+0I+uD8yuh0gfx3eB+VgnYkl/k3Cd0yrzKn/q57iaw341u2UjsNP/NyDDAFdl4pjtb3aEgs73IF7VcvfsozdNGO27s3MKloVViDDaso3MM/B9y82Vlv6A5gFGuKKejjqcU3dgOt5OIbPhWNbD6sHntwTSZijZRPRUX7F2vETgzMdx6yNxErC0prEd/2NsjWioBBKn2Agt8Mr9BNBtOBtwz1jRrJNBmB/Xu4o1RiXf9B/Emy7Ju7zSAS9g5cU1ubH99J5igf6Ap3snUxsmA/EJo6MlG4gqXN9tv1FlIAU0u38MOjN3eIQDoKMyzWov42sTABgVsgrYJ6BuHawfKs7IFN5JfvPJQV+YLtAfv/vWyYySJYaX3O3QDT/E+kEEyCQr53hTubPCbDD++DRNb2XycWwbImDd02Jnq2/JPxPRD4iWNJXzPfrV6qnNSCJYGN23JmTwpckpoRcpb3ekW5wxLFn3DwP+ze7t6GH0lHhQohPDt/ZlAmH6efJWUu2Hbfmmgm4um2n3y8biR15osMAy7qNGBuGrDfdNA26OyXZaP8D0iOMNn+rGIMZzN+UdXV/dToMd3jQuguED+GH0RHqB6yIDxooFGwQlxkTRxUbKav2bZC8mRFYFAh1iy5O+tQ1tKtVq37dpxd2s8wMuE0ZbPBDu2WQhuAPer+gGEl5XMHyMJ4zDcNFY4rva9QDY9tYjI/EOQX56ArusESD/xZcavGfuDtkSSgfDS9jBC1bHX3gcCfu/feZ7ZCjqryPiMQbbC/BLavQdij674nFgmNnGPdUJTB1MPjLzd/YZ+2epoYnh3rqiGx60kM1FyHnDKgsDCfnEhV4zcsK/I+XEPj38K6Ex7ykBSWeCISDwlu+RntvExECZzKxVo64UDZ7eeqcc8LVo/A/wkxOJIQPzIPsmR0RdZEE/di3yDj4/FsR/6S/6l/gyW8vLfL7M051hQnWuPYEFm11cvW6lKYyc/I4qVbag80TzDACx7Z7DhNi3sQDXPFQVnZSXTJtZVNO+1sXTABm/bBikZ/+ZrcH5aL8UHQ8/g8Cw4emROCXer6YyaHlUR8pPyurIFFr2Pxn1UK2iDIwI06A/f0muKe7p0rs+ncpIi+sNBBmGTFyD5WB+mYd3FTxcoZY657h8ItyR2+K+ZNoWclMaBpurQjthNQmXNCSsLlAPn7VhMSPAU/xi6Ku89Q8l8eLEmGiLLOvJvyEwnlvvibCzu4ppeXKuasIoTptvuPSui+rBkO8LkQwLqp1tye51fKe3mnaC97//vx/q79uzJkCwr+CeBDa28vHRs1NaewFPuXr1v+jL2vy1DqJ6T7Xl+iyoqM5KqBJ0cvGxc1Z7issyb26k89L08TXl+xEYKGhpFx0iQTA8htShewNMiaCy68bgXvjWuF+SwoBGcP1JEN0Lqhdb40OTn51bdXrB/qFGA3KSG7nBoL1nouWz2vU7eQGlK0L3fyqrffGBAmGg2cgVIBUSbR6oGy30FSLa3dgo+VeGfyqocCrIQge6X9YnhduMQbhfWauMn7iX20KkXhKzoc1mYQVo2fH3teXmOe3TPsSRbqUWKf1Ljk59s+Uljbmgd7kSbeIOS+lnhREQx1sylFtvfaJM25N5+chabuEZdCp3Iurx4+xtgzwBr/tf3BhAQUcTLJQ2Ey/60Jg6SxwaTxbq3pNIS3+52EZ99FRZ6KqnvPS8zpZPwB4Rjae159thPvzvVDU701b8Rq2bXp7prMDo2qRM6Y++UfPUPG4pPdN8qN49Sh9BRRx0rbxeZec1Nic3K/ClGjuHYk9D8eutzRxzORf5FDNbhUE6rpYSLppqn9xB2VcvxuVSWGTdt/zFlxmq9l2aP1d9+o5HboBTVXwZVqbpXy+Jd3Pk53WrdGnH/HHCU7Iq3lU01zM05IKO38Pizb38i5syCJrnObL8npxr5U4TqEQtVgniqlVy2aS0dCOjKPHu5bH+LcZ1TUUfu4BYxgvFIPBUV0ULfOLMVA4HdqbU4m5NO8j2xvfhCJaQMkuT8VwzeZl0KFViNTw8zoMcu+QroRYDYHfSbz5BJMv5rJZzZSMD75F7ShaNYHcR4hhVUHQo0zIs0I/ECaN4rzOWuCMNYBwJrHXjSQU4rZ7AdivvHPBNCJsqj5zEuxrAFUloHCuNQN+0v2BAULmFENnEqO2vl+ytOJErlkqE2Bep0JIIGXOkIFSSKfge0/XdHA+E4BTn2pAg7mih9LG0qGF51LhtYZpWYeMzEDpK/IPWi6JfgqkMQ1sNQC6aq+RvJrr18JMFRK7H1ENZ1Y9LqZUwVEcQPbQRKHffLfTj5Nf/iire4iMivxXbUJsg1PNaSj25GbxlRXujNZURWLDr9fFKnH7wL6YSkg+9Bo0uPN3SrqmkKZYaD3yrgYoun5Aflk1O8wddLb+TAZV0tD/pKIpfQvZ4DDFRJNWszF1zvnKfdcs3qQtSQokmtiNvWsyVPhFbbkju0mZbWxKjFiow0S3ll53Yq6+bfF4b9AYg4Ekjc8qTDEFzu8Q8MBek8DV2CUG5SxYk+tCpm5iPcDxTgxVcMAfqQ+0wwMrpuS8d/Rti6Fi4yGfW4LkBkhS3b89al4UZ8oY/uIkQ3pezwmjhX8QAdk7TVq2FbEMaUX3kgaEPpBhGrrGtiBMgyifx5oMKMOpSYXsRbyKcUDVQ0JK5B8U+fMQI9eG2U1kGxBnBeuOuVS1FSSGkuf1txYrY2TXyNcBfupTdOCDvdvF4Xd9sCHSYniK8Qa/qsj7QwjlTl/otU+gkb8SSOrYvH6Tlnjm0Zw8dSD6z8LTIpB3aQ6OdygyBxb+o7zogvovTwU3N15eC5r4+wrC+HaCKtUpDprhrj9kyzwNgFwQTFCSWBy7Qqh68rOXOVwGPmOrriebVIFSTyrPI64FtCkRh844Jbjng5zPJUrY26AaNe2z/7C+tGHsRwASfliVvbBKMPYCiLkEu5nO9GPeMgr540wgIaK2o0+JKV4YHAYalNPEC1K4e5HwkKMnwAk9sII/6t5HoXBd3UZOHqfkhNFPjLGshzeD6wLgbDGDhfhyFlLNzylAF5kpV70amL5DkN7LGvJeEX+m+aVYqgqZuMkDvxR7Xn9EmG7VSMHboT0uo7fTdFANY6zC2rrN4/r134pIFXOh6SqVZAlZ08n4v1XryZ6ndRVmuSc/KVlAQSv70Urrly8TlgkJYF+ZJoSuf5jGjZlCQjCsvM5VoYBL6FfK5nNlX19XQoF+3KHK1KVqttVxcYrgNLTAnSvdOGHLAcjZ1uMygEHeCxL88lpTVc99lzk06+KBZ4h5vNKxqm1MlhLh03DU/XigIsqhA5sOnsmN+OBy+4dNhJDaFF4XBIT8AgVxA6s+crRQaSFNumYHCTHRSz+oAhV8FuHeBe4pLw1FRFXjgvKlbTaoVV5+2aqeMXjKUiThoPj/ZFVMD5rSh1wDUSd7c5oZQIHzsnvzNaZCSEUVD6pdhV5mnH/58bv03MyB8giXepPmsYgiF5qmqWrAIj2CI+gXopIxJO1P1Z1PxfuDSr+JBVUzNeB7wK8vsuX4E+xHWWgl7hpKSPA/qQOluKam660A2XytaEfM79ADzA1i/H3IXVLGRB+jwCmY585WVsL/ktWrLS9GS23PAxaPm7qhC3nK23dYGowsNLbYS1MOdUwxQBW3QtSRRswbmhxkSDJIk0H7LijCp1L2mNj1QOky+nlWlFzBnChh1HGrAnPhYQ6ua+T+xiGEyMuf3VGOJysAqJfUTZISzZdC76mxmrC+CUtIk/75Xc7xsNw1IaaLNu0SuWDpxIz0D5KyhHOUcocHpj+6b1oE7YeJR+5Rc47DtPMuQ9UbG+xI7xBw/+G9JmOOVa35X6qu4i0q0xHa6MhHXkl9SpvylvLdRdPN8vMxxRoTaTO6zrDSgoQivunaF11IPpJwRJo/Nu2DzVMf5lHIowsjBtVlcDc/1q9d+B8UIT5ZQrnsZ3gzDoDwvEkvxGPKdwDDuGQsomTg2O3H/8uqRqoLdPNlasQZuN/fL2Xm6B6l8BNv7mYZ/5J6HgEJLcCY5NEEu8iFowNKH30iKz3FKcDv7LAkza4OaFsvw0xS4XDyADMuLxFC3wQ8nWZeuw9P/P0nXKDi3LF+E+nGvNFzDUtbH+RhBDGP23JP3yY5oif1rgeGtv+yUJDjAPX8Ajy66wGKmm1SBkvWaUGshH4ekrJQln8WCmYLH9Y0lQdDwNtvCUbXufcE9ZdGeaE4biLvtMSbjr09hzjtFSNBQMRzLoq9qet9rBG95rW/B8G/y+c2lufFFGk6ELKOg2vXNB7aRobC3FSR/EvtCnMoGRtvgl6PzXH/ovpBZIdzmk7pFSlDApzfe1iaBTeGoQaSpVoTL+srBhQw6taFNuvuzy4XZfxapK3irBSiS+AH5lgEXLf4/w7PvketnhjOlU2E2xGkeEIeKlUkBqRNs6Awd/IpC4hpiFPKi31cTAotKpZ31c9MB+Mll1OxnVqhUpU7qJGCAFzRax0HKLpsLE7AtcEt5gNjLPiHo4AkiYF/fFQNs6M7ZsKFrKQfQ4VIfiJ/0I3wUp20sZ5ZEEK3JAB1cj3x6M0+HQUXkf/agBdj5X/KPJaVSSPpcrn4PVj9OGXkK9mC/IxkvvzDxdgXK/5/NZaRhIuZq1NNPnZJZxjIwTeLus98AUb23lW/5Q1DnDu4FHZu6ufdClIju1FihvjmZq1KeejddAM3VPbdVCb+FKLVW30xjQiEZBIfpoi6biJTcwfyIBROdg+QO+mdSQbRTZ8fgM7wQqJHQiafpleCPZ102OUHIGlbXxZ+nE7UTXWwqYTHjwwIbKbAGSY+AKzptCeOkRPiaJWBxTcJYyRfuBNdlUwO4RTazbDfrVzUhdYXqS1M8ej6MrIdwciikWSrcBzs5RJSP/ge8AONe+lcrseS1pZHy8TFtJeLUtI3Yi25Dtu3GMQ/7CX6ukBCxC/Fx1tkyU7LTY6nQQrAULHhhFQ/vEVASPQJJIPaKoke4yWMhAMCA4NMhX29yKl3yKnTZ8zYiApmiut+MWtMhxJNo+p+cyNNw8bnuYDccB0h1HFHvutj+rC5oGsPlKsplC95iskAdy8PKiFQaGTgkq+t8vp7jvzfeENIdzLglKedlTDZ3xJAvkK4AMHZCZYCRwjuSRrg0EPKa4b855fpAasHvzIw/mI7Z/jrZ6sEYwjDg8YilDcjfg7Zcu31hLxzJCSWyZrjPVBQMUHKN+UMi9H8O9QKsiQn4a1TvmEhEhLTvRHFRGY90kQNPNi6+NddioyGdPmjAIBu+i6JmBr/C0n2nJn5eEzciPoi1LKc3sfeEHzKyO+zIsFuMhhMqHsM7T732rbBPyP5FtG0DZqYgL0Oe+8iMLHc+vXqydOBuJUs2PMZhFPRLy9w5ewKwfoKZpyYPGwwMjZ74MYtK1h8HOj7x8rjCNqcUgbmNbWKMMTCoY2ufenGFHw1Yq7MqjFSG1Yg78LRipUZJlm/ERq7BqMekN2g+lVSWhBv5wxb7IlZoL0xz4WmapI+mVq/sCd1WW3QiIiEas1wfyb43I1OEZ1BTucf4JeUHl8DUSu8ZQHFWPrmJ+/jRm19L0aiG+/u9VTpZJO1N2+dRw3Mbl3lZkyf70eFA3+JL6jmfeGUR2IyJOq33owwGdr/at2uuYcMq5cLs8e4psNF5zhDPt02F9wNdHTFvnrZtjX4qO099bnPcRLkm6+Jtshkdmi7Ty5xFqvcHgoYLrO9GKMK114mMEZKomc2ZkWiumpLeUpuIdNVtbUmiuovi1qNCdMHu9V1/GCksn3sFvs0c7hdoRkYjK6erwANqRMvkrWnlukL7cxU61a4x0nB4DeOvcpP3OcEYsMJUqqYg7YeUshtZX6AW5mGdxQ9dfDvmlFUbGp/orXSO0lCPSaeLJ3GcmJ5s2g14E0MgrqTmD93CTCEawIZM2YayLTZZmVyFreQk+Op8hvrywDyWkNUKhW+C+YaCxs4shQQTNHsi0VHrsV0pRBuH6jXuBO6sEL0Rafs7iPKsV5sGcVG0lx20xJQ2e8IuyxdmEP9fU61yjKREFRFf90e1ZKiI4So1AzVARUrpzsNgJhv6r6qTxhWFsNA97QGmi+PBmWJu+PWwmv3oXI0NSl2YeFVkSpGGuFn4ML1MvOS2YF5DmpiZcP2G/r5foB003Hn645TCgrovq48BfjDk3FYa6pS683CRRI24iCYmvRMVnI64nzDeXxR/u2Kac2ZZtrCFeAvPYaK5XYbeJ7y8iOV6pQ/2H7Qw9QfVEXja4N+Sk1NAGW0EHul4LAekgJjeeZQC2dPGrn94nKyNJvqjVoJ7b2eKm7WFZxtFuoACc+xLfceSVjuLpjcQehtrsVhodRWWzaSwr2EbLkNfzNB6fmn6TRjckAbdp2vQIUMamVRMqH64e0WUA5DNR60bBnKZT7oFHanpXPnkTQKHkWaGbkNAAFiuyS5dGNRy1F6GFdyUZZfqMxlzvCiDAQ9n6XuhFumUE6XEEVnSKmHtKt4NYr6GqhmzZVyGWnJZiK0/ZQJIWqqEwOQdBfrEp8b0lT1SxFFTG3GLMsosPVWAroTqS61Y1NK8hXPlAuMaVcxlyoUJzSKVitmX2NOikYVjutxyTGaH860LPcNKknjJslaxUj92YMkprqaROvR9fZFaFIKzVe05iVvXgX8JMkhWJ0Lbkk1j6XXwaI8Tcbp2ZK7T76nuSjNu6EA/kR1GG71FbLA3C88hVcY01kRu6n0UyENpOGjrivF9xQuiAu9xQKzMNr2jpb/miBIAuDLvg3L7GIoTrDdhdlr/ApX8HQOOpETWxC54dbaYVH7JbnFYUg1NYkMGi6wMUclWMT00XgX2Q75k4AeZls7z9xJRkcQzcW8lZyM2m74rQMQpjRgXFXBowxkynzjf7xef1WlvaGUVtwPFKxlJre4KgkfqJTn5RMtuTH8F0qeF0tIkbHivz6seUWdP7Ux4SMrtcZHwR4QrlyU4BXOzzL8XjqhMn/8hyLhQHpv+MEpXy++eaDPn6g0K/N+WXOupmfRBEZnq1OejMm3cFh0Ree87JIZxIoI+rH8RA969iMEzK6C9okdZNCZxsEDMg3pcOs16im/DePwxTwqhvj3sMLEofPyFEHw9bA6W3M5guBi0Phz9qF2N/y6TPVii7Lcq2xV+yVKYEN1UEM1vqABsSoWj10f8J+si8UKfM6VcYM7P8taQQ6poJwqCaq/2T6cp4EuXd1yKnpa3YEpwutETXG6KD2G8gpu7lMaak0CXR6C0mVtjbVD8QcEyamnf6K2/efqbTxLhXs9y/vuKjTap5dE1Cq4VQYVpaRGOPQQZgigydwlxnUEzXw0Be7pVgEgWqZD0voctB63+D6to2upAK727CMbZG/ujTxfV3y5WdEhYu1bE1Jf5xmUjMwVr5SZJ85ybZ/BrSIJdtxb4X/WO5WbjJdBSJymJBE2CNdRSi9UVhe1UBhI0Fr1Mz+vvFQuFZqyGWB6yUwP552c6Aa87SL0vGlOKwjYXbMuKj0iwJrX5+mb6mXUGCijdmDqtE53o4BTN/1vZuV0dGKWN4BO1/xTgF3Fp2/+5qc2OsZnNQAAVjpFBPGrWqbsMpExsi3EiSVue/XUK4c26pa7lh4W1ZNQPF4ZMLBSDo4DLF3jzrqMv1aiRHrZ4XlTH4TDyfLMVR3oTTl1zXgq1gPyulGs77ZBRWqut2MHwoSO/rKKLpySCU360NuMvuBmxzv021ysfqLKVlM2JG2U9ap2BuuSmjTj9FXNGsOW422CwIaasy9/SNKE/PcUimdNqKyDV+N7JuFNHxkJz07T7xfu8jRrYVm5CyCDOvSvEggi4NhGw1DRHcGm0UyUdeynsDQF6q4Q+ywCbtOSi/xkoZ2CyRIfnkxZEcWlRfQ6Lk/vF4xlg6d+bnBq3xNpfS8l6r3IegGrEKz6KyllN7XlZZ8Ij8Uani39bENEnTpmYSeJ6qDpftFhacDRcGXsuqEB77zryk61FQLZ6vKQdqEcorFBbSs/I28Lq1i5VuvPRQ7Q91plk4tAMsdG95C4ivaGss+6HbJyfQfx6DvyYgqhb8FqoMh6om5QsyDRh+blORQqtpRtN1j5ZsJZQkWFl5A0BUFlqoaHyeVeOb62uuT45YDccNUr2R0CCMt0rxvS0I9N9uaNibxQLtsTWLQxS6/kbdqWHWcNimYSXYewF8156wxPn3uz3ZkIZktVRcNbRntTxrBYkgl/FDhee/6VCWFpG9QrZJ1vf6PKn7VMgvjQ4iO3eLBzSjBDbsRpi/Obc04zUVj8xz1m+GkeQwwadcj1icIHBGwReiJEhVhUM+H6NjJ7hp2P3W5Jen8TCRqPSIbBFovmyT024UHq2s5WYgEWGMRBaxnQYqdJE4a/amxtyFPUxQyQ4tpFKWcmDdnAtsRhkE/qHjTxC9W4rHs6X5sbki734bUCZZP0lbCy37Riuf6WbdzEJOMRd5TfDtnrHmHjwAwC2kcoMk9bJX16NuN79TmEOdU2JHuHz/zdRnbE2RSuUtrYZS/WcNiHOOX23khOWz367I+Q4BYN9PAWtjYYMO2V1lQbIFR1dTJ/vG99aFy/UOfZhuFkxcOD7i1Tl3WMmzha4Xu5aA5nvKA4hW2VDnnCah4kINF5I3QMK4mT0NJKmtvDZywfs+R0uETIyYeqkjGB8BwARboB0bHDiS60wCtrgkg6hReBpAqP/I7cYfvQmLLwokFPWb5JOGG5I98Pdwb55I21EPFKhcJjOAPgqFPiR7iWGEkLFAXC7qyyFAKY1hQAYpyoFb/iGvXnMKw/Z0novirdcaaeDfC3S4a0mT2QBt3SiDZY/6G4rxhKiNJggFlF4VmekuNy3yTluqiedvHjbBlJn/reuqIkwKxKKJAPYTAJNvjCnV4Jj8PnAH7Op6NBWhnqkLrVVeUwLsmevRKykPzIi8kT3blQ9lIbpxMGIqFaflYq5W9Q1pTZofOkdqb2lexR4e7ipi7cG7vr8rgQ6p2FkU5xDT9tlU+jEEkVDm+lvaugYBpTw8dFl4Z+bqet/63lEXfkhgTZ7kLOKBsWzCAM/fO0zdQmc7OGmEzWM0dT5CBIWhLrabW8CWVtXca6YyB1kuxsUEmqO6CWI+yUMqMeTIKIVcfu1WVsSxB4jfTRIfE0eP1PTqyLnd5GlIFg46nT4CcKtS3mdcGvrz2pgOr3DmtbN8zuu49Y31q7El2lk7UgdbWk/mbYW+qgqe56D//X2jGnI+SONx9B6Ji3UC0LjuJba4fWcmPadx39vj9t16AholesjnBGuxnW28C/+t1iAma4cu9N0EYKxCjKxNYOhC0FaVpltqk4Kb2ZEER9rIRlSqEEEBrX/zLDvq68bl52qH72vPhfyp7v7UksqZg+jkQyr55nC2sDYOocHJ/0VZ9JgmIQBl1gch3uWIDVRm8kg99mSQaUuVaUk2/3UsFcfPui5Nlf4NyQV9+ZM6wQyKrybcLkL46ZAQzt2ZxLJuAWVZuQWy0QUuzA/mJFMloFuyhasOTLGXHVDG/tOhwiUEOkAU8mmCBwMBc72gO/+aBJVq3Uzj8fuxa4Kt2ZIEbLV6K5SSI1xnnualxoAR0StI9yhql8fI7vaYb4zNK5LKbgd0XZxOUiNE/FAAJii8jliMuPTDxEKB2S2xmHE/TJZEGdHw9V9kJwcCOmC+TLfdpzYPIdG/w9HSSzI8b0ZqTeHN1uqe+s1D1R8V27cG00NBwZy9/K2ijhX8oetsNBMMIZunM4a6FpTkH1Fn4zrHvZxPFLtBh5g89BATz0g4IPYhEmm7WhW0bgBsNJPa7fOkUcxLa7Xv1divjHQ+GUFL3ysR2hRq9Nm66bujCWizDKzdEOebeq0Xaw9B8WKpmoh3lwfVBd8EHs75FFQPnQSAd5ourExQBkL1qTRctu8sZsdjjmbYUkSWhI91hUY60zrxN4S1k+wTF7c0R+KbI7L40atEjfn0k1ml1+eAXWDBRDFRl2cNAdyzimIJg5WcGmkuDf54heKY1DRGRXubDVzowR3Bw3al0dCZN6kR27mkz5HwTiuX5HvCcPe5VVHFdoBuobjDGtzMRU6l0pIlDdboxjq+MCsrxnDfaJCG2Xvfs8CFPlbMy/zanpxeYk0mB/NtZH34FzujSL0DuT61o8JT+u5Iemy7V7fq3bcsTtPxSK2qmOSYyqpaBZEVGa81dj9VQwPztjukHLEOtY4jYuOJZg/G6/w+qLv8GFEXvKcXF3HtqVKiSxqIUvvhFfYpNXtPAl3LxMNZhjvnCgPuzjmF/b3I9AEib1uBpeabWlUwVf1f659rgVfGXLsa4XLJ654smrBx0QgLpGPEvL1XymArsn8RglrAxSHsbFG4U08HgyVQ/G3QXwgFW6nTfMKRocZZ4/jqGSWJXdQXrKFkscycL0xTa0tWfqMGVL31PjPSVlZfw+vHGqH33PfgQFTyZCyTa3ZGLMkCHtTbKL0+gswOWoJ+bKwbzqsEXaJdRIgc3NC+U40ZBuycran1mOrmITo4BVralUsXiHoRZlsHwSPUZUqHtcxWxMsYRWnZ4rj71GdtVUWECdou6dmUN2Bz77sPLgbIounl2H0zZJobm0g5YjZTQJwEwBRIbKDLfgZppeDp21oka8fIN5IuSLkJ2auCq/Ctohov/NmMDMNQoaSlfNzzC17DVhAjc+wK/TJ7XSWavnhOsOX5mmPZsjWRnw0ML4sqdcbRk7McqsC4Xp9H2YO/Jo6muq7BEWCozAkHh7T4ovUPOhb8asSZpp/43+hTGZC/Qnnzx62Z7ZMA2OxHTP7gNJM913+wwlVQql5nH2NsXm38wapyQt+vuEgioD0RFpYifTaS5ftM5FrGlqIzAnYCm8Bf6b2ZN/huK83rstPIH5vngbDaVSciKo+6A6/xmLKiFv5nGrjy1zHKb8BhxmI6yPZGQUD3di/dQ3AvPbusUnEAzFlwlrCYblrpKFqv/w4bMRy1IRszRu9Ccq3NAMTcXk/gf5YI1SVY5bgpxLf9QjeLwaIUlX9meOvRVOpCkgvnhwdn1lebMCaKlezqwHMHTFrU/AHjittEhnLOWwr8Ym6NTFwF6HQIpKcp/JmCHVK+cnPiDjKFykFAtqPeJMYcie7OneRZ7HmLf7bKYU8rM7k/bG69N1k/XPytxL5YxqKMsTZDJ6lpGKvU4/KzGuvQRZpxD6HRW3RPAu0cXxg8nREV8vMidb2MGPQph5OxrZ9G8NS+xgh5QzMUBQ4rnTCSn2VvgXqoDtfVxBhL/M/15HvOFcQ5740qxnhTCx8+8coaOIgb64UwU0G7V5mFYx4K+TvSvZl66WAoj9VCHSPQ8UVdtq0Qwqo2/Xo9nCfxmrNLLleqHYDsrBlPS6s+Y4ZdPc98S1gWY4t4HZrwcbWBZiVtdbqm85LGGQkPs5hg59aW46mXY0A6dv51qNJixNm11fLKclZBYqya49DroEQ5pxxZaQb9QgvevKs3yMRLu7SLpaPxao6g5whDDaSYp+McfU8spaurvs3Wr/teyqPvUoXOHHiRmDFXZrVe+vyAb9vto4vc5pyqCO9+tEA0c3nQLcZRIroGypS4wWDDuDDn3Vk9lslOBDEbBTcafEc/qB379mpKFiSD69FRUOlDndPYmtoiev0NSQUSi1N5ZLfZnmCgjmGYZ88YhW8O1fpqRNiGjErMGVSMtyGvmGrnwKwsp09coJ+9arn7FHhKAY7GwHsFpLkOinsWFEUU0DDsp7Fu2xD/J6qjHuFa436jHpsxx3hhMNrpvbrmjf0KIs0aGJJ6ZGmmExdcdHp9JgLQrM/L0KlGj6FNI5CAXDUwQZlXp0g6Wdi2EjxvHk/TpDFIInXY6w7g0ebcQBOejrNvnPT8QZ00Wu+/med0gc9o+ydIG5zJ+6flGmD50mG/Y8Wi+utvW0YvOiErMmE9ZkqcRk6QfPJJKGfLW3rJeilhBCUTMt3EKbpEqIGROgklgqFiwFk/tOGylNhZuekn6IG1pgWDyghsVihgyHIYpQfWqRHWkKWQeLqUUdCHD+VQKUN7PJQKWpDZ6uilqFV6sqstug9lACaYT9CsnCHSpbXEImGMYzQJspm9ZiFnbqHDPVnP6DolcIrUpbOtYbvz8s7bmB2vG0d6by8rDzv49Y5rhr/CrPGgBTXmwX3PBhhBSI7tXwczsrpQCnRYV+oSyfEjQ/ERjG03akUJ02fmNnVpxa3y07NedU8yxb9uXOSOPrGU7PEFb/6QI5G6NweFqoSknjbQcmKlYwJQvTDwcY2mZMaUrBYsk/cNZjsSVXtm5ey/CZYRP9sKrK6fcnvbcS+HqRgCLAvEhx+vUGqXCBRGOSNoWF+OtaM52SBqK2G8AANd4/N/5ZQiHFph7WAJsNKlziKepoJluboIlyS+oLGp4eiutKgJbDP7NDz+3jyH2VqxFinXlXPyOxwSI5VrymKU4uLqRj5byxGmyL1PS9vcQjdGS939YWULefCi696rIESZgvCodAFxQLbVPZcv+ZCjyuJj8K+m71pGVtsYLE7q7nY7KGhp5a9PowBCelcjc011cZIkx1S8AlKqa62mUkMijya+SpQDlvP6DTDsPgEoTgvwuY5Uwc4QAdMOYbT9yLvBE5o0G1mYyDpLwDLeYRgCLAm9wavOtxl3WcNGfUXV8DAdGeX+7MVwYNuNnlmKBWhGY8bGqkdkIKvHibzNhKcAqD/dplkbTJ8ga5pu/dZ/ylLbHXJgd5t+dRsJ6U6ck47Nbe//3M2eXp8hWU3/4JCTGTdMYZuOOCjw1LHgdP+l6hB+KMJv7YWle453wrR0oa7rvScQKTt2V0M1TsUTIfJB2LURKSxR/ay0EInbtFo4v1g3rESRB/CEJL7zyoVEXTUC4bh7yzDxlkbb3axow/CcDqeTypgHvCiUS6+Mb82g+B321uZYHmwqKZjbHVUQqL+bJogG1ikR3Zb76dFoCmuC/+EKq6R6ZjMzLmKFD88v1pIBDA3jQtnuzOS/G4LKJgeEZxuXcMKwDoHMOK+UPPoWCD1Gzehk3IyRixsW+OH5BjgHsnTuwXAdqiRgB/VaGzuI2JrL+YI11RuRz2vle68H9ySvOFVsabDFOjuusaYHjONZ/ry42sOMY5ynhLDfMbNaqZ2ZoO7qpmU6MUnu6W9LAc+QJvCoouRR+9kgD3em2/8pB1gXhxPmbo3HWJoysA8z28oPn18X4s0fKSgPv1psD3KOSrjzMumB0cR4qzklqexg9XyvTV7bVTjznndagDAjuZJRAoe3utQJm1NoUX0ZKUPrMqFsZ4K6nH5jCuSiCWMVrR7SSa367sKo5TFhxpuMeBdU/Vm2Bhmgf1IE3xKEQgeNH6h2IVDfDW8ARlPiStJkCe5nTRjY5mxt9hS0q7V0BbPkPXbtQZzNILDPfIUzfKLy8YVXa9oVfLVZk21TI+WGPKkag5njDxYTPDSRob3OLFyLB2v3GXQtJo0yIeocWxLMUq7hmJz+O+ZqZGyImsjEOjYQV11gVppa8quXh2U4oYMT1yrH4NH9lLnt/XolsI96ndkZZ5Ohow7w1bKf9JUHfSRoVbVpzqQW850NZyja72Ck9r/F8A2ZhLOVt1ygp1MB7KclXtvBQvc11pth6gUzCzRdYvbiGSM5tncLi7Ly8LFquVX8ek/TG5ah6nVHxWNQdZF6QMi7yYkZjjpZzJktdLEz0JP6U6v5oIuesH9r/H8QXxiYW7EKbuIaTF0j84CFsMT258ddfqurrIl6mrvNiAtusRji35cmKNYqo+8iqZ8vQUvYEv6Osv7xvcQxb49RBFtoyw9ZhrGl0yFQQ8Fga16kePTuaI/3Kj7L0JUjP54thmcT8qvfenpRUA2q5kZtCGt9OsD7kJ2pU52/tpDp14IcS+wQ4hwmQUn16r2q4JBd13j/iKvRbF9kxQiLvRt2CMrlXhSFCfcekCJKPCeG+YXxHkOQbI6EMPM52fNj7Wp0X3z9rHck/LlldJu/ntAZWpjcHZRcaJUH/YG97qRcWrnTFOce3HGEdWPnis8eBNdzGnQH+edtW9QmpOdjgF42RbOCqt4SNUQyjm9aG7rUVSHmaoVZUHx7HoT9qZmbfpQuh0gvM43p+8Yheyg2JnGEgB6lwlmBla/EvhDXTYV12PNWzM+kxXeheU9MsouFatBY/QT+7qffKgpGM/7wiLUQx3iaMLHErX24EXzx8XL3GnjSx3vmh9bMxKwLfxlE29GKKs6Y3m5WzxStNPL6Tsnw5sM7+csNM5tDpPS9V6I73dUY/YhdHJyTdEWjCJA/iB2L6/uZOj8ER4/YsEhWXsCsn+gXgYL5VYAIX/jINp/EBcBzEGW5YaOPq34Fji57P5PYkDYIT6yvcfBkhjk/ujUixVpbzU8x7qaE/YWH6J9y8qk3q2kddFVXVRyKSHU0jijVBoHbmKFaSwcDwhmdqNVEQ82ISyoDQuBQ+ohsZ2ToPSEpxpy/KwGheZKMPgRM3P9crGXLFKfkUfVrL/b8CK0yxEy8VODfMpQekTJXVvDAbiPlbjF6GYf2uWy6oQn/E6c69OS5XSL/Kpgj/kkTar8Miqf8Mz92cL0Y3lbREqTYtXNg0qpr3KRb62i9UU7mpB0XIKKMMR0SByfS0xlJK0UY1PnaCLdVsEPZmk10Mzowzrqks5m8wXMjWpzMdwT8rFJP/OQmA2TmHvnJKkB6x6jviCpyE5G9s5PznUTT/tJmJMe7ZWAuCEmVxe4pgMkRDDlX1dtdkdAvJazWa8VfAeqXkGcf1hfrC8VINzCO8exzZE0Pm9V3AzL0AwlpmXqFFR8HfmZXN8Jsa32pda00qfnqgcU0cQVgyHdpHVE6gDvybiDt5hWfwrTfnV17TBpWSDTBIisZuWTHlC0STCyIrHrXCYh7gFWST/Afu+w48BJsv3UBq1CKpc2VqSg3FuI1Xu8VNI02wr/vZnVclT5ZzKsNpHBhetjS0wOeM5XYxZykpMnXoQQLpc0VoEfcSRrZHr4xDwLiQt3olD5s3xf1nAaWFo1XhG3Cm9+X/mUR/DR7Q/I2zd9lqx2afHBF+IRz67frSz5jEJtZqzDe1Oz6RaIh2KtrpoXKUmL1mPLo7BXEEvnBvUQr6iyVevmBhobYeDfWK+UDp4q1LemXP299ShJAOiDdzJMrsK3J+IlLVhN74RG3WazeqZvMxbfZJ/0+JUzwqYKuJ3XvTeXNkLIZccI5Eua77Bs2b05wnGxc4pLTT54OXjiGUey4FT50lnIacOFmsMgMeG5vps5hGz1gWu8bd2UtBacmtmZifEnkmMHGqnnhi8wN8OvKjtCZ7iZ5eSBoYZBo2VvH3hjp/+J7PqFMJtbmk7BE8J0V156408p7BnLK7Z195OqbPiZMuCfAM5HY3BC8yeDLoWqwmx6u14Can4FNTlnUoXKWl1p2HLgWXNTI/ClkH1pYJPbzVU4Oj/x/XFM7zdj/3NIpv6LDccdV8W1EquPD980zyoZm3NHt2u3o3V0FLq1NRjXak9TzeQeVzPNP37haoOaz1HCwxt7NjYj1+Sw6wxOVb5VU2HlUHDYsGqwR0vRAIKK2WeR4PCn+X+dqJYf/27rqBddPE/Z/5WLGF7+3G6cA2DF3mzY3pVw8OKPysgv1YX6mGQ6p1vnNKM2NoRPHk190QSlvm6a0wV3xNxcKC62Fo5Ke6ylsa3qznyYMPajgj9khUEmTOCjHhCZtavU8nSlsuUSb0uCH7zNdiWCODwb1xxyULITgNNMsNlRLhtonFam65d3+jW62zCiGVrnIn21JhNHGZYKh+YIPOPNa7ETQcKyJd4989Y5OQv9u33yTcLq0KxqGjq+O001L+ULKAqYQ4xwPnKLGoMuTNo1EQPI3+cB4brXsQR72OXeJ/MmCE9TAL/XX2ohxF+0i+odT83wI5jIIFlISIbOQtVi3VfdCz/TH3xhSj3cs93JrOSQ8pQjS5OhYbiihr0GfyD9DatDhsk1OduuIIMuUh4pJqBGjwCW2vL9b1Upd26aF7P6dDTPaLK3vjEENx7rZEz5nWAqP2DT07s6Cdcw5fOYDPhaWrx/eCqbd4EMXlESNu+ycTH92x2a8R8NdNdEZPOTq8dvZ1jIM5EaROElFK3SQVrPGQhkv8pIAaZn72veH13hwiwZCcLBUiFfx5z4Z0zivLeYDBcpnrRjzhdH6YplZKlLm40mR9tVUf5HCyv8CJFflNkmw1xnuoxg8d55W5Fm5TgVLz+4Zs8kP/kS9YUxn6ZVwouR9u9S/MQIto8/dUsXhwnyztQVK1JZr2KpssbmSYrf7rSSndGl3gk/uoNWjPRs9ZxzUNKa8cEpGW4wvEh5mOGyDOOskz06SRpeWc9asFQ/KiZz8rcH+XtFD8pL2yxUuvT0nw+Jw15w2t+6MB35N1kTFVvLgxKLCWON/OPOpvdYSKvYEU/LnD89onBcD/t+R/r92pWVjM2eVWts7d1VLJAAiDIymDcyMolxsJ2vl3dM7sa0fcikJHIfa+AWzGPXRcCH9/xtAi+U4MfFNj549HCvp/js/8Vo9d/B4x07ATTSpaAR0lKqj0nmJ2pD1/QgUCBrTg3Bg3a49NftkIsaxHNK70hJVUN5xnfpvU5LqSampnSYLUKvz/tWXOnmLPDp+ifdeA5MqSxeUwLswh+GvTlnOO7GckzfsqhPRCL39gYjEOobsQ+wu3rDHfRjJvwum8mim8FraSxGLf3gqAtbs56Ep4LPCIV6+Ol7tykEwP5wUkNsnvc/fTbTKbf+8F/KDeOe2a4RnGQkZclrtaoqdBQ5PBDstXqAAcKNCFYe01xJ+x1vlHCgZ2lMUjWz/LV8K8hO/apVRZ+FLUZxIyT815UOD/6vWcIMC1OWeXXL8twlfiRA+R8PmQTdiCCW9C4tIS/DRPB0aH1VHf4A7MUslrDQhXfZrorv5CeCHyx8zrcgtU1mpH2QrDiS+WCZvphjX7TuEAOKqbpm6L3Z41tOgMeqZodO9RnoKmy//hfUlBRb1T6RBBcZjddjPm9aVZnX1dbmmcfsnYMhFCnAnjqLYQ86v2ztKjZX4fEqCv7/Vpotd6I7YqK1bI+fGNH274rKYeqvxWDjNl4/0eAyCQIQE4X+c7PcavHx0+u79jfslzGfDV/99J6X3DqWDp/zfR7VTk44p4m9qxThVcurmMSJiGvqhp6CI1lMrfMYGsvY+C9MKNHwNHaEk7AHpzgvVNY48P51V++i8ltXfAGLMEaRNtIvbzOccIJGKO/WCDFZLWsgVIFs87kPWeqGiFgQs6cEs1dTTdSfucbABiIuhectisqhWoMNsPdamas06YKnTIBe0bcHmPYaPnwPaQuXuUPKFb+mVBjLVzU4nNi9hjmmhaajUSlRRA5BwIr49u3B/cNi0JJfOWANecIbe+SvsOP9D375TkSKGRMDeAQnCGjB8lscc2vPCgK9B3FjYN4AJQk8JUGrXczmQLHWaBKG6YO/dH8lcjy9NycXh5YrLnIzYiTC1UTeKDh4uf7HuUYaFiU3e8S2Ncz+8ikgmYmfaxGQxl8Xr30AlregdTGr+3YMgrPxZAcfeesNX6NdfTy0hDcNsytUxtGfZAssjkO0e+CpxfA3jNaDkuLxl0gwb+NM06RSaEyD8k7+9CYqRQNjyWQhn1s0gijiHobtaGfRrjvhpUiILoApR2Sa5/ijnB8S9lnRp0KtjFVIQuefrTMBFTBP+l6xq2GY13nu1tDS3XnU3Gp+b/Ku7sdqZ7FkYWW9ZZUt+Ii5TjNu+DMZSpyzG/3qEe6Q/KjU9m4r0yHjHmd7VLkmjcq2k6v6KJ+zItj7aaq/5HBRo+0gosggBWKRzpip9kKfb/JAcu0/mGUyfGeO34eBPD5NT3Bz84/lLf0WZEPxBGLLzi4+4KjlKbA63p3ofklcBV4VwMN0EMZzvHTRv0oYh+jAgcVHllV2ZSD5vD9lm/6geHGs4Iq6rNwWJAKUVPSiwuP9KvWriYY51Xkow5YOrvp6h18CZyHpMpBQS7znRdwyrMqvnuQcalr6Di2jqUlc67gJuBNSmyeyA8YucrCN2CUR//6B2QZhxMbKNNLM+sITsBoEKezbqTbWykl2bdFH+cCf6wfvB39vJx23noDcE0V738x8TguCBpzVyTMIt2ibZpfcgG5bLQmm46wqqg4ony/4/oOhNGaWgaXtoRizla3jMxssWLsQrhx7WZQ9QLtS0YlxwYxR4h1lAQ+dCl3yToh9A6TDc4swCOvg4C7UGaGN1DpRWqLM4g5kHaNTajfEY/FrKXueIwkOvmvqjdz5fbfc5lNy/KoPDbJc+L3XgUD/8vCVVZqAsRLhR6j7WPeouGXHpKFvE2rBnEzR61fauY7VV37WzJnezTqHFcbKSPBXBfzMmY9h/KzHhW6zhSZyyvDrVjig1R3oX+35tGnySWnSTZkBsp4XakehSHMtzKtlffbNVOtM/oZSwcXd+gF/hcd1RjkkmGrbkZpPp9hPq/HpJr98Sot1BZmM8V3n20JqlB1rzqtDcLV7NZf+4KHAri+CoP8r1PgJOuQj6RIQsza0LdOSbv1gb/eO6fgHjQ3b7sphe2iww6Hv+qnRY3LHcQ5PKZmT+xrBRAOYkprZWCAurNVu0HGDmu1vxC3W2PgSm6msqFFFTgnTSY9FeU6J5qJviPWRTm76NuNijlFj7ViHQ4uX1R0dvbUQfVllBEIZSg5j98ARoHzHPsJ43Na732qTvEuVEL8Jj2zncgT586KNJxw0zselgkLKIFKm33qSH9yJkZAPxu0mZ5rnujC/bEwyXiGcOtKAfNFmXpOZXfc/LboHm9BLXnp9nbfIZzMbcwJwCXtxz1DHmwopFL7leUg12txVhJFyMXwL1g+efrCTh85CFkWq8cix9tOrt3yuDaG+sXxxup6C9ch3ucx24B7vsJLNQu2MHMYVOwg4S2a2Pt7Ils1w23i4Q2mWZQIpSVi8t5W/vzquvMyzR2ujEAKTVx0heygFMHbMp5EJV8FRTLsbzlSzufEUsdr3ghYZxlcBQgpaOoBnBKOiQ4iCv+JNTweLiIQ3MgBX8pJAY4xjwkCImigQD69FrCXeINwRGfHwHsXuRcz8yCxE79T9Ks1dkEVd5acfpQPkt7hd0PA6DBQKXyzSTGrSAjxCAn/q0VivN/Mj3hxlAk4XE3fzM2djGymTywsl0alneguqbGF70phBnbq3LqVf+1qDeG0uiEPVQIsPBG0MC8gV+RbE3U6z+J/YteDnFEFOIZ+EkOvUC/BVho+7LqQmjT98SI9R+076BYshlSth/fN4bPUwy03JTrdyZuHZK8uAVbjwswRuiFEZeIv2Li0dt6IwptJao/sxUoUOWE2ldNVLnigohEUmWFTP71bW6J2foLWqQIeVxCgWc2U/JHCGAZh6SY6RWM/eCywUgVeOj/Uq+EQsbuqwaii8uyYai07uH7NplVmQwezgePTOGSUARq5TnVSGWQqRak/bbj1G2ofBxTMwqqi9boBuNKBH4Kqmupa6bK7iJ1TGBpGrbS38+dJ86K3KyjriaAZxLTcmq9ShJks0+FbK1+iLjn245CiHLllTp7RyMJXnW1vm46gGqRqm+bnv84GjidkyyNK2Yw7/EMhQfWYEbs6G7XDaRaNj7JfStJJsK/gYSpvC03pnpkKyPG2nNZDkSgwGT6BMMIQDvMk7x12pcqXvEeeNhuNNduMjDw87FbcBvrFnPOL+I7FazRS1ui2u0tcqOmxDWP2XiGFqQy/kkxR+8KtQX2ljizrdIP8YmRHJhNoD+CIZPgNVaKE3YTkeZuCMOp6KUL5FP6kYI+LhFejrPZYeIqvuuF3cGkhNFdKPW/lxx1UgyPTuYncnHHZJ06z9Lu0A5hCyaFDGa7aHVuCUiTzMC0kizsrIfFzuRF15pIAPMnxpTTVdhkVOe55E4mTB3r9Ft6z2RmoXCpsFiPQrM+n2g5s7tqNhQ9OYkrlUmEVywjdUoCqfy90DJ2B7eDEMjl0Wnw5KVj3PWqM9JMxeXLYSnSRHuEHwDNaBvvegsf9k4++h22XMl4WKrzJOGT8E8kwlc1M6UfccGLtbzW4W65Ae6AUVIdtqOLfv03+UhnqKO+G1DHskANvbsmhRHDBjNXZ9/gdpIqqHAIfxUlnUS3BuBlHli/Y/f8Tq/qLfgTF63lj+uzMAqckxR2oUZLr1yHd6rP7p/HZqp/rfsJp50y996WgQR6pO1hMoEozfQ8qNonHdHmHWK7UoeEBLbNXM1FNhUhRml/VBBlnhNFa0wDzUTOealOR52Eb9llNkazLYlDSKTiSv5w52/EIbju4e0ahNcCnycvb9H+/o4ZStjoW4Tlplh7UJpTDS3LXjoAigF9AfmzBvEqtIUG438sSUao2Mapqgju+Kh3p1dpwqxpRcB3V1jF9FqU/vbGqWfLhqTSbjb8aeqVek9QJrEVY1NgGCNNouaGJCA76xBXP4hvJ3DYHtRcWTZoM05Z3nuytdpVpTlZGMso/vCGec/lNMwvBtS+La1qL8VmAwx4GO9naIGYGlBa9KxAev0j6p0nPqRW6oYm8bsUU0+P97kJS1dZJ5CFAo85BIj3xIThTEtCOfRxZ8z0LS8qxjMisAQq7E8Xl34LXbigvCiPa2ZIkYJ3lFYRuz6xd/8LaTtbCUJI4RnyEx0y6I9w42vJHMOX/vAK1I2YP1rjMwdGnRDofQSF1NqxT7ZPwFBDLRRqhaqXQsM6vrKjJfSVrkZWFWV3jRue/RSlbVY8HNyBKqI1/8JSqeNz6+OpXHXKDdhVXFKu0TplNplpVRqC5vpYnBEa1GJ3iM+WZOnhTKca+q7JXwN6RgMNICI7LgXnqyFsulMMyxhxE2WLQ4VJZ9zxmWGgXXllk6IfpGMbMj8Uly2uRXRn9UeKtIC8rgTU6GbXkcb+0MlIkpMScO0B2++OBOlekkqd3SV3aE3I6TOIvz/0SkSl93Xnr4Wj4sCGvGxmiqggFZzV0qjvLchXt3qG/TFn4Wc/Ikgv+LDHgKTbNGA31G1WNFUXfz9S5JnarzWHvaeZSFOpzGnYUAFv3Po3t/ySzQMgkhb7ChENjDLVdDXOWAzWguL0aKZB/4LQYjo3VAAj8uHroETVgiJ5U9xjyg0ounbXQp2NMEALav1Zj44G+sMWZq1hTxJtXSQyzHQnmxc7s5tdRfCZMCJTG9zJ17yY9r7tGKzW1pC0dXkcYTJdxe8xtXOYTvJ9Li6c3oGx76Y/hfppc+jPDRfKuBE05+fSpmO9IG9+6Tj27FmWP+lltSv1D5FlEBAe8qweMU7TZsTN5EPNAj2j8od3NTv7lB8Gg7Gb3sHFdEa0R1CkdmLcdU0KG/fveQAGOsSNp6e7eIEx3jgaxviyX9tFijKZ/qFMVmekNm0xNWpRcCunyxXu4ZySCDz7NXMNG+dgM4DA1pfjfelOGtYNLj0tjBnrqu4D/Kup87GzL6mhdxEOkKo9tvauOmjLe8+svv5jmwZ76dKFguhlfhcM2+IrFsZKYHmkiueW4SAQcw49ZXJQM5Hz654QGC9559UrNVs12/CLDMnLr4s+f3y7DE2vn597U/rqm/Juwk+w60UX0/lUh48gpnEcehPNmz+Umzx54/3VxGApha5KMsv/U+eWxHzopc8kXnb4a7N6Ph5eykD8bAXLVcw84ZftPIIAMussT8YMpx6rSghr4x7TWRgabE0t7HLhltJVOFYrr/7w1yP0BklEWVSreqhbINet//YRh0cru/3Ipt84Z94xOeybwjCnydj9xWOyaZy53r+IAsEom73k/AD69yGmnEt476o9r0AGkMuukFn5nKl3o8qUFcG9WyzrNurbuPI8Deg3iLSHvTB/a9/dBQJqAjZx9G1mCloaQMGpNEzed+8C60PwpKrs1TM0foiO14h8+DQehYksAKm3ErRXO1tbNLd22MsyjH5ro8TyZ/I/ydMQhRJrg8K3pXArxsaSQ7Lgu1QszoTa3HT/m8J4AooChR7xFGNclzUCHp6Tdo/ku4yrJzyYRBcsuX5eqMZnvseFYiQLB1fvzAwhLjEp1UrPsdNjXMBsemREOa0iWMlZRpDbj3pswuRKRdYf0A3FakUhoz5c10cBWUY8y+d6Jd8HWYdmTriezsbzDR17o42rvaI109mWY+9oad8nzwG9nhH0RACuyCGcLvCC6HGefgD8KeWC5NptpQRSSga40ZYtIqyU0FQTYdEA/WFQGwGinZFc2PHSwsUy8ZN2KzwXidcUmLMH6lW/RFhu9lM8aQcDScZeUjMBe48DZl3AqE4UEi+2OTNnDKzEoC+ijpRyvK/ihJPI+lHE70rlUSIW8P3agrKRpP8jcudwquHhDs0flgcV1Cc6XOlFZYslsj9fMZcILIhKZf51iErXXJsBpkHHhH434tFAkk+BmQ0GBpPWtH22MeWTC3tCqY56XKMpf2+b6VPgfKVVMh4kthQBC/wr9qmFWtKumsk5Yl4VCXZwes7xldmjLWjYiKwKwoOIuKtNS5vRiCEHckZe4qaAi+HYjf6wAvipRBNYlznlZnMHCEQHCU6sCa+P6O5oxpYRhBluou0uQFWyNwuCATBAasJpu267nS3QuZGb94VGpflnzWK0h2cRHSwXSUZJzvJGC0DzhKw1f4ZcFUB7HrYLfvAc7QlM3ycwiVuzW3uSXEk7Dn37kSAyqVSlSY6G6PKlFLP8OpbaTrofu1mVdarRJSbV+p7QBpyGvJ4av/fYdye6EcCRySDRdW7DDGx9I3PHQv6vn9CIJzsUlRwO9CkJOufs0Wgg98d9pkaDqLj/nn3zHND44/7hvO5HXPri46SbOfa7+ZmYkx3y1BmG/FxNcpb/pPNrkVTg1LsbgbB3hC5wai3NPw8J7BorGmIGL/sCod+f5JN7Cg1f2Gm9YoeEZWN4rJlCmdzPz3ewvmWC9KndrJsW6YJMWdwi0MLvFm/7dPXX3JkBlFcq6sRIillDDMzSA6vVrvuZJ/iDVCPlIyT7ycYs9SL4KsF7TH4EqDtxyv7jNGU4a7jHeekaqNnnANm3Z/SoulzdZQ9qjD3m8JCAAfubx2caga+YSqdwMPRRSwxmp/vP9GIDaQk0hc+bBuydZB9xHqo4harovlnLYmqsMWNhtmYg8RXRbYlclP31pwezeSBJA26YswPqjIphK1FyNhAGO4SsCPQfiIbL6hocj50CZ8ehvkaw/FcZH9hdrSbKN+j85lRrRaCc2NYdN5fKznePht7T3PD9BJwkUeXsu8xSKCbk3wn7GctjH9HgFpQlOT4D6A97gh9L92xH3TYV3H+fF/i4xBYNWb0Mk2fnUHfv660jJsW8cHEqcxVI7VUp8JzRTw1orQqNRoSA3x7ZfV+ovI6GBW2wouJRj9bqul57fx4FfYyCe07PmPzxGKyROHd5BqHqDb5DtLJJjSz/HWNKPBfFWCZUuJZm3BbMnqGKnY4awtKlvMOAuiaoZYWFgbWjcvuLnmIUKuRo3jFnLK7HFxl/K9E3OgY/U+lbtGloLsy4ExJCwtRYTQiaVAs5ht4zvfoWJHJwlLxUhDNGgLXShHmK1pNdhM5qQ3xZ3rVz2aQM+NmUdmetOzAh82WBLakmloxL2dAidc2ctz2Uo+Cy3t2pS+bZLzat6tCrx+ESDcE6bThONujnCVfNsGfJw/lIH6gnGuQE7RVN9opno/hF4XwblStxt9YV2T1dTvmbGggHen13X68nqa7wh7hOp3qzmRORKJwfwY0n4CzQlFxEW0/yaFaHWrF6+dlzQPbuau2lNksDw93pubgtRTBsMQG/FDNyTy8t1THPUpI/L7BzLUSISWXNKqte7s063EgUPst1+qH34txmoOf+2i6Bu0rzo6dMGPsS2JQM62iKQu8fQiWOX2rzOMYd73R27MHxRX/r/tNDbL8mKiQAbn4fVMNni1+6NyEuoEdCKdIf1Q+6O6dWh6lsPfiXWV4uUBukIQQqlfBsXyaHRwsTlW2OkyLS5Tm+Dfg2IOT78JR9Rzot19BnJ9cJ9EYrDfLhWqW9MutTiUmv1HHJC2YeAc1x+2vUyY7AuwkkfsSbnXhdhs41AUxjP3giZJiTWee57OrcSfbM/C3FUCQ7JLoPOfkFCI0HDYZdmUPSabBsXPA/OG3FNztSnn6CO278k+g0hbDeo7nXXU8L/kzRUiLTwK+7b8uANpH6egvv34VxMXgIuuaDQKe5M899XX1pdZTXLaNc7DTj/IN7JHNL4QLxz0pAIuzn0QrZA/voGKcJmUxL6NSAvK+g3JQyLMJusVpsDpY9FVDBNBTfT757jhtp0lNZr/WzsOuBJm/a6wevKHBtL35yz7hXOAa1S7oP0Lo6MQ3ZcABBUofykw1FJQtR62iFhpxZxdj0Bjx6X18Sx2fVggSDzTaLxBGLQXe4onSS0X+RDKZhhFKtXrzqNJtDlgl7LsUOWHYM94caXjGrvMcZC0guykpJeYEltRDnlARKdPQYK7k6zNfuwpZYIt2VP65xaOXVn6lr9zMC9Vd1k6w4wBdfLn98A2SWaBaezBsKadqyE/IXX8WirkB5F0iKiT13eZC4AWr4INsgVXhi38+sNei/HmnvM0/6bjkeEVwklpaSoK8rSeXdeicoxA1svL4hczAtfBi538Djw4B6R/CweSKKAWr33AxwdcUbQ2ayejXGlMeigcJ6uLhLt/D9V4YJf1ulfM3e1XZvmHFhJn6Dedn2udgZIMhBAkQYTpQtwGel2mekZuK4y54yHwpn78mV4awmETTBCN7Y1zNWfU3R0GhUc3NyIPLI42TbpWEj4O6IbgUFkPSjrMAw3xyra/13/7iMU/d7tRh6o9/OLvzmou9Nwwa/Uj8OLg3xjTo6bmbHz8LOo7Tqbc1DRfnUXIkWzeLc9qoarXrnul3t1Ez4mHx4kM4BQvjGKjVrMX7gYUwXqHtp+EF+WCvikV44IhdU5eXyrWXRztHxgnP8bTSEds+QqpXSqDtER3tfYC8+vYRRa4ElqVeGezRrVbUvGFBAyYAcpbDIJPWTHFmGAza/YorjSSzixgGHWtCgVwqvifx08LJO6mx6E7ZPYmfHfw/x88I8vHMKbIPOWLHFv5SXOo/YvndmMrNhKLgiDarHFhs/AKBzrzNYbU9T32wqGBWpICxQ/v9dZqhq5XgRYjY3fGWLyh83678pYbaOL0OMNc3e7dLj9Iu7ifnNAYt8bd+Xafi0C9RKFNNHms+4Cq2Xn/fwFRryO9HpWSAxAHKzU8aEYGM7Mc63vZmpa7LifSR8pxav6X+BBpw6Q3NKphUo4Ne0qM81xLgAJrZMl5U7hYEwI47aU8y6CMngpwNO/u8j/qT1DdoP1NRJT5srVucvu8B9+CTkyFb+9PfK3TmqIASXSi+eCh92Xpz1jq7CuCc5u5GyQLbNuBa8iugkOyf6Da0uVi/bNNgez5dQGH4aA4nPFcZ5vGTs/G3bu6XWKw7Psc4k86Jy5jKPx/A8DSeB3paMpbmOgrf3+hNQeFR8g8/Rhq5pCADxQm/9kV8UKDOpxc2AyPTx6sT+o5yJri0lUo0i6lvmhAJVMGxiOT83fl4Gn2NzQYzRW9sIYrRRs29VX6bpDAj01if3EndJuK2L4d8K2tCJS8At+5xBOkQagwvKM+x1pDX7YUeTiHf6uzzo2CsDV48c0Odp4CPj+ZAdWlYj9JyhMa+WRxlbDRSgP+w3bVCpIi5OJumdLXP3+Tdl5ZBkqcInKKCv7jjt/jRdIietTmMTGuovEYCiWMx5r5i673Bz4MpAEOvmu5iFS7svnJh4JqF7BkfvHEmV3EeYzbwWxv0yrHkvNkRgxHc1myfL/U/qbksL0hYeNSje35pLTOlDPZWvjhqaqJDL+vG3jSg7S70e0o37DyReV9QRg12Vkvcw+280ZyBiXdBv4S6Xel2vcDsoIB42kyIuf3Fa7ZYXtNv5x91Gy0VVg/2mY7oKo1ZkX5meMZLO5rUYrsggCIoDqIAhjhTy3nH3D/7X9czM8DifKgbAg5AR80Ui7P7tCzldly5ohPoepMd86F+M+brXk7dNOGtNYYxDfapOYzYWC0p6nuTKQ/wCjnzFUVS2SfCvh3siX2JqYyelpNcV5DlGKAGkIh4D216B1qYMa2E4nC0kNNHAtc0PnnAxw3rvtYVUiAFR9CAtCuPiddp/c/UJrUvn1INPwg+vpwrBkuNu5xLcaB2bpie4irs+Cnagf/uBhZYim4Jq/rbI1BxU4xFtSdNfINB9m0kD6ofFfn5GovSd3f/f6rVvVV+V4qEVD9DY/IRtu4DIDR1db32P+FjMOX0dDTb9rF98D+mc70GVyecsDdgZWVVgi+VqsniEvgO1GUEWKK5c0ax06K+YTrPTk4S2uOFTE8vE1vNmhnJVgjY/kwuTJPoTKgjNEXR54bg9fBVYBokbluXhErhLKBrhsZ6XMhD/T6qIaS1Vd81Kn5mXv+ikStNZZZOiRxlBSsxAgFoxAlsj1v+uUWyPrMCeaS93ZcxgwDjjw97yxLem5fbySRrgdSNKfKxbl/k16sLsMBd+IDmn9hr061S8ZpRFvoZNTelYDWh+OnQZVjpQJzg0nvQ026/fvNMULBolOPMjBMfAr/FNqCleBQHPdWpg5ldjoe6uWmNBi/KZ/2c7oXzdD+fIR6Fs/50r33I+20Gtw93EsjTPwQshpe36lYW7CZTrGpa08zE1+MrKKCm2WuuzI8seRnOfvljzZvDL0cuwmxjVQ6z6Gw55uRXFEw2YpVtZKqcucV3eCAtMW58ZJM9d3W9SAouZIfFaVRob9V0f/3GKXBeJVfiQyxUg5A6ARhnU50mkyAnDQzrtylrYqO8e/7useLNx27fJ1bFBd+5rA4Vk/iAZ998v9KbJ+y+U6MrN/DptsDbeMb2KkZQ1wgtrHl/CnHd1V44k6PUmXlKhOSDi60UQaryIlP9g7zsqxY+R3SShiZnGeX6mu+X8pgjmC0YeQsOCA4P/cyPFuBsvZo+HcM1VfqiXMDTUrB38yXymH2fvBeWDjzmtZv+gW3I+K8JITCAx45bgqUxXKRzr5uUZ5Knncq+BNE8ur2bmKbegh5G2+Cbjq0Iij+Z6x8+BAx/gpsMFYNmwFD3sqzXoa4Z+fjcWGoo7RMnYQY1JN2wEwuLnz4pmCQx1joWIPf02VeySPq+rCjOVFJ8VXYVRe9Pjna+8Ht9VIRFsJmQ5dbwuBcBrsl15q5JpoFwHcCsv+SwT/ts7Xytu/gfetHhgQSRBXGhhdX5bWfmUhwKnPWGT4fLSGV1qXI897JLut45tBfJv9fgqeFhpflTbov50btQIKyJaTlxDwsGFbeNDI368FAWKvUaNDnJ9W2L/aFjKr+/YPMsmh1psGZuOpROOsaEU1rlBeO6DOJRo//2SGIHqO3atKgerCg9jP1Hy/3FCTWc1owryVqfVET9Om7wRGtb/KVGU5R2sIlz6WGmQy/VamJst1A8lyKAuCiSUXYr5iUj51G8NA0nuLIVJ4yHk0K23U9PDELgZTAd50cNMd70d+CUiqYWHmEEdadLoaHd9r+W+EkyRWBNyiy3paBuKGvtamNeMRPZZQgs/3bR7haco5/rVW/vFyogb8AYoES5lXVy/E9E3+KMDr9NDucqISWgcsH9+MordJK4OeDHU2foFZYQhD9E9q7DQ+7qYyM8FyRzPmf3j6HjvUyFQ//6ITbgb+PhxyH3MdHwTDsU9TYLZnA5Q4ihFhLoM4WwfhsluKHn0pTLtginVBjAcDhGypLBKVZ08PkCGQgjbHBTaFrvTtswLYbmZxNzT5DVQAnTvTVbr9vFHFxpMsevolxXZKw0RnaIadOfcU/1DxP1fxlySyv52T/FD7gpm+dDZVx+WsZCkT4HH+NiHsw3UEA1tJ94Ssc9BR8eJBhmQ/n0J4DjL4mz3YvG4kiUIeaMrgjSd6aBKc+lPcMpqS2ZupQGHy7gSYDcb5jswoTgGF33rriSCU7foP7i+0wIaicaV1wMgDPygrkQXWzodYnfUQWo1/3xrMEG28cSyDjEODsnjY1gSGhBW4gRRE3H1sk22OJu6g6Tlsum4YY9wJ9MkOom/n/klCH4iQ1CHYMDRzmmfQrqA7PTFXWYK7iDFiVSXaCVbadqy6J1g4j2dyCv0+dO9QZoneNchiTv4jZQ/nGW7aAVtUAk09+nA+NKvBBqKo/cIvQst6ScN53wX0/blEKZAzmQCR37xHweEZvo3/hmMSCFFZ0ZuFE1whhjhLjJNwk1/g6Qt+hNnRmPo/LzmpdO0R38ULX868RBfylhaApH3PCeghMLATeYlXkxL6xR15w/vxOM2g0ifM33kSDaOoAjJuQkMbkQrklN2VfBMakEVK6XvgMj5UHpOIFQCUWkybyNIiKOzoKUXR40j8jAo8LJMSLQeUHOrISQIB5l2arxEn30dAJ0vn4lhE3z9iBOqEiykshYrAFsl4hUhLXb4JU1sRG/pHnCXR1jpDgVohOzqUqvL5cqPIXmuscTE3eL2NbysRfxhCO82miNd/BvVQveOPChkbWoU4KToaRcNH7mxK/eIOrkI27DGxByNgI1pgYqX+YA1UqssjZ8UkHr12bGbTIZN5r/YQDBosMrjesa54cPGEBGbPj8MaGWSFD8tMDjHsAf5sUPx/aCtrXePqR+JD8MpsJT3wbD1J6v5LmILRfbD41xcAjIQYIzoZ4cSysLsXZyvi8xWuTGZyOsNWPjf4h84jqwsKYl44cymJw5HwE1irKwSfx+f5xhbywDjD8+g0CToEowVEjP6qABfkfpFk9GUjdrY5/plzrbbwts6j85klw6aO5PglHr5Ff0YWLkZlTxlM05YbYTByb8a2O5uBagUkmUlrJJop2pdpdzsYwpWsXTfOSLVuVCDEbkznrtD5vRuRa0uTBfBVZZZKqCiEHz84l7kfmQHad1jbEtaPdppHfs5dmyKDJho0QWGKDcM1ggEHKWvCom6nE/Pn5NzvEevgPVrC6xEjyTtwNjpNo2n+8tnfyK6jbstforEaONekonZDOtTYoWPGYh4JvGODFnjGxuNwg1mACEM8USLBRaliehzzYFwdHKSTo/8jW+fD2KtKp4a9ao2cZapgguTfybJIer5OiQ/+nKfXHK4nwD1sn0s3qVjOujra92qLjwKhdsoGjL1CjkBAvTM+HikfMQSecEHhX6FDeWwMo3GvVxjfZxciPhiiMZ4E4jZg/3h3+VCrf4qYbSaPoxPGoWNcNnpKZCalC0+PHcRS0xOM6OSjg23IIYeBNY6Einn6sw1XLus0g51q40FYFC4CsrdGOg6EbVhv0OeeDjIJ6HJwC7WXEooERMg+afaivT46guHMC20yIxvXsCmYQTLKXHdn5jQp8UVbWqCU7FyVHgVRpVBsuCHkNaTpT9C2KrnpFxWYHRo+Z1wJ7eRuCh3fyASFxVdnpc20MxRBHiAdU5X0FF2rR5ie+nLS8RbpiIwGykFVyxucTRKdqQApc2Iuy0piMLJQbuDtesQ6zu3vhbAbvkvGeplPGvKqAaKAZl5AUxukOZY6eb8Q9gfWwyBAOYV52yHNftJZJvLUrdayFtPLUBMMOVBBURCRRDuL5PR72oU3rfjnW1XEIRbYppgPw5z5v46y3swvGQtJfBUPpY3LSW51waLbZ7xA+25/wsGrkvHRzD8qEJXF81xrvcZuMl7Un8BTKcg8DdTlZrXDfPNNhqcsR+YQZP34J9wwD9GrxSAfmsj34v7sSA4uYvcLMbbYQ9NjOfkHm0lP3RJkK3FFEb/OcPAO7WLCg7RnPN9wXsw8wH71a0ZqAYe5RZNdmU3smZNhvswEpUEqX/ZE7qTg4GpVPX+6nc3Oy6IqevCym2F4Dr3px8vW5kjrYUFk6yPPMDD78niiHIXlGl9BnIf1I+y5v8FjdFDTOhFrkEB6he0KOJnT/dRZk5pOteQLJQrGJLMY9bKtrNIYGEqvH/MSOoy/FQdzktC4zWpP2JE1CSCtqNNErvystSS6TLeJpk64Qg74qmGoeZcpt0f8s53eRAfN7paXAEJgpcJLqeQiGGJy8Xrw2d+HQ6YK9qBh7WQg/XYIoAyeV4M6Ohrll07HLoUVldvf8Liom7aelJrR14gadxs1mCJqcLdcFhkf1nZhSAIZlNVhDlfqfA6rPWpFGmOWo8olauUwQOTQXivNbierOYJ6vr3E3E4qq09ZE2rHDLtXxZQdvNw93e8Z15XxSoi3lTiDeEmNfZ11sjp6siDPt0EfZPmGFEW0KYKbS/LN1fP+XsAujIrsFNdzqgzTvIkiB6yERBu0WdAe/H5nVrCSmqXGFvZMY8kqeesbZ2T5XiQ+/BlXNCdXWvSWiCw2L7aPT/mN5StYlca/tYaD9or++aQ+P2Qq4KlCwm1L49V4N/J/6a/tdBuDAXlXfUJV25l+tWWMqS4RNLE8Uv9soMdq280+7yyyERbGas5r6IznBKSdt+/EGPnUKST7subkbHfrJZBnFLmTRfA0pENwjrsWrjzvewB107N5QoCoMME6nUGeyV96QxaDaF7Un45ZWQZ1WIOQFiLh6Sb4fn8jfV7jf77jHgrlIgxLrI6h0jrAQL7Y315c/aliCwTiG8V//tdL9+U9/jf0pj/W/7ZxKPg3RZIgw9+7A5DBZzAVXGa/Dh9b5UhfOzNBSPkMvIwQDvTGqP3MPUhEnkdyxT7BJOYQR1OY/y2gDu+swpWQY+7bQjHOWNiygm5NKb8KtcHrYC27YZOmKT233sLyACTeX0qofk0c7v5HWnirnTcxIOze0e/PvxTSb2y/bBJ8OdfhuajyYme7cP/Edo01+ilX5RdtMKdk7MSxIYVTcteM47wPva1YtKnVlZHEdbgZzUJRfjJJRbvcrlv4CsQhinZgZT7kMBdAJ0azfD0cQsVwNoboH+7pRvZupLFvIyUsmc/I81r2oBhUbbpQ7+GsBEHyiKaJwDJRwI9JvMVI30j8ycO0sytq1chjALkLPxjCMEs7QYchnH6x3PyIfiei9ad4jrrEiEfm28Efuuu8BqQrRwDF6iMyeGwc9nkm5vgWo7dvL6lQj56d3nD64TIURO1KteEXucsAobIUFGht6JRxZOPrP5pePnMU/0qbwXO5nIpesHgHvFdnaJEifwrWuBHP8eroL6X4KKM51CTxIVFQpZQr88T8fG421/DOvYiChJ84Ktzk91dSw17MsC32NuEjzNymOqBmWJaabL3yRDp54lPEOksnIy2Pgysrj+1NMEz6c0+ECdHVWkBiu42N5xD3FdUDUI/7kgDASGLX6jD3ZjsvxzNeyN3dS83dfOUHMXBym5L9BZUT+52c3H9A0uIn9dm4xOcXekubA4dua+G73WwUlVbUXcR/cwFKb1kiRiIAEvIsPsjGpXjczojelLCaaS7MhIDM8r5Z5YGoXK0jEE3vTy8MwAEzY9K8nyXdRoJXa8+ypSNaewcrhUjc6RM+odbFOscMyZ8+CmjSyc6GoEOckNb0YSNYmX+LztJBk5ZMPzz3JNZbBcCp7sFle8KFTMcw04SGvoxhXrf92zfUCH/PXQzFcX4VCvSeIf1THSpTLDMlvLoNhI3UI4zZXGRQDhEToqYbrgmmZCDO/6kWlxxjrYDb71rJmL/gUzDCMl7v3yYak0oj6azEctEUT2rAPpvu1wMhGecb/r8owErm56mJu0ATO0T0zQh1kDV3FUtXWptIaqVxbuqA/V8hlaFw8DENE+cc8+6iwNVyit8lXI6PeCV7HN+HGTKI6BQeuR7bYTQjbXvFb3BRDeoaXWedcFAYQ1YXBhuZm8VFsJ7q5ZeF+Ha/+nW0MXiK8J6gaqAuQhpLvb0qa2ZnE1uqzsJRsBm9CPaO89QX8XqWoxe4JqFsIMYUMGm1kRb9XY//1xuKtmCUdear+3oZsEac02eAcxCYTCBHA1VBgzk8yfgZ4JfMqlmT8mRwOqYZwNVefvWPBZIBUEVJ14fiLcnHx9PS4yfznHtc9FhGmvXGWeXFvVsodP/p5yLJrGd+hSRvVXfUEDgpo4t1Wa4PdojHPS6zjNIbdrElvG8l8T1xm85A4D5u3MNpuJ7n98Lz+814zb+gfE9Q9Ya4jVSOzWIoz14g9tz9FW52Hcwlic31/E8NDpQHYBD8jeUfYp8PoVqWx/aBQwItPG5hVseyMmnBqyPaLDi8SwlwQD8RH99jRd19ScI7RJh+HmDl0a39QeTXXA4eXHVKeT2VbE1nYOVQc3ipZHFct/sfseZcqV4+iWBAnqid50L9q6WI6yEJ0eaIswSBw1jmiTzpAjAtPHATADGmHgNlRo6KJakix2PLtwY2/wXn3O+bTyiTyYCrPobG3c7PxCS1Ffy6a2EqFP/OtRg83npH9+cH/Q8JbLHVTcYtuiCUTj9aqgpRn6VLP9XUsrqk50SUlMU6BMEDSw/OHoShTiMsJJN0ZHQPG+CwI8mB4Y3yaQ3yNTa6F8CccpkzHvtjPA+fJd1JTfEZn9N+uQCwKF+aTJ9vU7cv6vnnw92HniDiM4gPlAHKRmoMfL7PTu62LacO3V1wOIo1Z73JmrlrCYC0ms17j/B4tpPKGTYhF2RkyyyoVnLLFpYJEh+pKrnp0pH380VH/1/+8Zdoisu2h0dHzCHxlAdxGVv/sRRynz4Kfkz14o6mYX0ku6mJW+dFuReGlyiWzNJ8w3VX7GiXpbIMY9CZ0ebn4zUGT/5v4qL0XT2TMZjyZNua+a7MQnOpOqv7U5K+pBjFgRKPeDBaCu9Fizw3ZKy7Qa2cXbd1vixpEK9AButE/EEWI220tJDcYV6sE03B17iXd3NjOoB0ZBIqHqiwrWARauIsaEKMYdB/HhejPh6xjewVu50h47NeS9J97kirFFwrWTc7S5XpyvxLLTCnBJpXvOWQTV/wweLekfHSE8TrNBLu6JzHuht3r1COPerYsMGJ4ypU3P5LjHea+XLK74Ku1ElBFOcFmLU0y8d7XCS1MJmRoV2JHjGxpNMt5P2Bt7EFyXPUDUk3Kt79A6nZ6JORUHY5tYx7GdwuJlJfXHRBWDQ4nK4MfE6zE6K6p9itKMa1jftzCGDtIzZhpp50E8J66JV7IYyuZHt2xatWyQJUvUbeYZHMs+zfK9YTlgxY8QEHLWYpGZrKfaTFQOSUjASnK917ErSd2DQWj6Bx/JSdN+fUtxZwVaau3qH0WBs66VX02oegMUox9GWeadHHjY4/RKaeD5z5U0FSMQYahp2ZvQowj76UOA13Uh1mzZbVUlPnSkIryboivJHBvpYDPH9DDOGXMilT3TlDrQS69jBNMia/hNrPMeUm8nWCwC8lVg9/Xob/j6qy9JY2g53izs0jjx/f2Lwb2YnzsGYQ4T/h2rIyXq/zI7g3zT3Z2rxv4vC3ZxPJkVetE55swywRJOYSxym65nM3iwSiQBgtQBfsqJzBinIucltiAzZT6DGroj7b5cfPMp04rFLy3o6DyPXZLM6eBX9sUDuXYXke7mNCcPEVuYb3qnslvV84kbZpLSriemeJYBJS5bmXATEpjOrUpR7KCWXVXEPzN3YOX/lVpl3g2HnX4Lit1aIITxXBom/8GPFiJymTUNqqBTZ8Z7m2kGoQKR/TvMEiSqSaENFXw45N16u6ghbKPhI58tB9STEE2nE3mPkXDbfVBM7iunVr8oapTFBKmWWe8P0e0gGm1dbJprjNYfK/e6vtAhfH/f64A7/SwQKrOSw113mENt43Nhu1r+ER3U3hLpiEwx2+bQs3dr4/vD9mSSRr4SufZYa8sXeGHKWoagddbaxd/Xxr6/OR0U5p6H6ISISv1P0dRhttseRQJZMAfuz7eiHLLtDHzIPIRx9wEDLnJwvK1eVdz5sg1Oj1cfc+E3M8tfENxU3ulnRLo33mxreleAlhk7m6nKblNRQ5z5YT4nKespcNONZIWYdjkA0As8Rz0/+fMtJuAUvpFqw513Ld1+pQ0q4YoN/n22GIi2Hits96aLwguTa8S1EKGqbIhiLcJfiOfeNelAf9Tqy53VE4xibX/SnrIXDLTmeE816G+5FvyJpfe+FYjKOidpqSiOKobN9s4ilMzW4S3byRedLlzfAoLwww69JCDQB1NJcpWa0/LZapUjUToqHdScNF++VCTeLZBoQF3+/oYP7/6c88YQDW8zm1GkrVv3+MfxBkeIWawFYcBZbbV0yctDhszzb4HqeUaAP18NOX2af/6rubv3BFLfbRvh4aJAxSpQcZ/szHVnMnhlWPQ+Y0niMSOd73Tc35QPlPs4vxV7MHzJ4ZZP6sXYc/ajIZR1Ge1OJycj+hD5E9XsZg6VBcuJK8M4RrTUmRQZgfEYVtR4PwXPPTHQXrdHZd/6QAAf0pHYP84MfMwn+FicyfX1CSzKAB2JF9R/L/zxYMxAylWXdovXYz0OGeDRsugQaqaLjwFS46uRtoOmIshBh0IXQ/yUc9ZK0w5sory5gtTWXnir2WL8lJ+ffJ1Kqeup2CfwfVNMfUbziz4MtldGzz5CT+2FlSnBnmgmKGh4hhytVFQN8cYdGkm/0/FiuhZTjjKFVfPyYmeLQ/gzTqodfkZQ4BwEi/ac5+VpYC/xrG9nDE9l4R2znh95ksmNnBFhCAgs1q0A4D7Nhz5Qkf+mSD88hgo7IoqAr4Ikjsje4brfswFK3Qmb2bW97TNAZPFvDLL+gji0658UUtRxZVXY2XiRSS9eyK2kPJDBYJb0AfhiEWjKNlecAmMYx+Dcp2Oe2Iy8w4AXekN8iIeH3gUR20jfOGylfaYrJbyDv4Rr3DMP5vGJpKG8LBrjNAmSffP2J+XWzb4E+28/iiY55F9SBQ5MCrdjWqpA5oOzRHZ7Q72BF5GoYQqOVT10dUxTMl0yjdTols3fskvwNzWdjuUjxfYWkmPYUxN/Nl3AOhf2NTyWeSIQpv5LfbwncZ2nnBSvsDFZSdVeX+NOPaVWOnclzw8NuwOpRa9e/rJbNaKlRbOOdsX5QCFLdxP0s20ddgi4S5PH63jvjlZT0j92YSxJS1b7Qjhb5HMKAIdhZMxsNusM64ofQrEgBfXzOzjXq49v9FPCiu8dLJ5qPRaZlORwWw6xL4pQxq2v0TsOBbx9/NDSQhpVQJZtIPiABjrYC9hcQvGq48WDhZmG40h4BBrTUUbWXdifSJxinIc6BOP6g2kc0ONy3ij/DUqK4qnKGaVV8J+ZBI1mQGN42MHefEbxDLf1x+fCLYwZf2D3cnNlHCPTzdGj5W+AEkgAl9xXveiP9IZJkiYw+xzbBbXNHhPQcIQSsKiV8s7ZFVZA73pwSSvks9/l0M+SVFJn8kfcWsQNnrnSpvO/c/SS3X6pjDMv/AB3JmHMQlLlW+SdOY6XHxUVKfvWeRiuxulZhW7qWRaxmeXMklsY4uU8rAAilYX2Eon4OF1ihh0KHhLUKz5yaU9A3ZB2WUg8xB/7F9pzNqpamMXrS4VRSfKSqX1Axp7s1iu834uAfGYFEWFXkiXdWmFfPSsuoh5sl5wQYC5IzZmFNJn4mxPI3QIPOI6u5j4q4KEoUTcJuME1Y2BknSR819vrUveyyf6XtzZtM4tfoAwUNKVs1kW5Uf8MrDCcxPHF0/uyqCqz0bz8FB9WZxGwaKQmjucDEm2TZHwnrTvqG3rFbnQFw6j9x8M2+Rv+6qGwogKWlMt+etEG2HoclcP1UMKh8IR231PUYPqtn+bvQp67ZBHeRdUcOuh84uhhv5y4stK+M5YnDHPuXpWVhb5AeYIasPDCNSs2+I1Ee+G0W8P4IR6ybxmO5KULDRR8fbMtjLJSbCo6okVUJoTM5HOS8LOPIiFuwawqt8UNk3KlGhgFXJylsRmZO9qaBTDb+IHaW4VsTItYPtIk4cTkuoRQdCU3wjvHBhb57WzQ7N1FhxORKGlKL4ZR+Iax51dFeekoYk1il4WJQYpxfkBw64a/KTCsG4PxsA6fegYDsnP+V/PvxOVf5fk+vw8P1kkLF96cRcPBSUjhL17nZBV98NdztzxwEegv9RkJaE4tzFxZGhujRKfVyGkzZk2jwzIibrP0eln4VAeEOHFv6O0kUcJX4zd8wuL8z7bmMcKEEsDszq91tT3MmcnnicKp5d0vkiBeuCjKFOeZLbSakayryBn36TUwiNkxvxoDEexhgLf+xIiPcNt8kuJ6RkHvT5N8mdoMD59+2AX4/6Ky+HVnbfJzv6V4CP+1icw9u0lboKtQhdaMg5LrbC+Zy42IKjAhltQ53Z4wKO5B2VvZzmswxSdaVXl4VohyT4HV8sXYKSuNY7Iz4rruJ8qRT+orIYswcIcV6hXJ5LQIPU8W0NHwGLbRf7lutLagBZawh6NsHrDNrYTzMwUGMr+VBZowW2UJjvu06MyVm+B4cEJxIZPMcNh8msd2KfErFZQJF1lj0HX95zg/RHHsIKGlggF11EKPSnMHrOSknPWwy25z3Ik/uHq/My+AuN7GQJwrOQACatjxPSzXfS7vPHWZ5TQI5XCB+SKcDjMRcNdKN+8SqOBWBQmvLcElluAc8BUjC9lYPK+hpFJmeW7HuKwfo+iieOVi+jPKjKOIu4zYjDSug+9quXU4wy+Tyomf5XShaPpYS+6L8h9sjL7OmQAF90H0qx6NAgyKU0aLDSz98rfS2Dn6VT/dGRdFAP5rU9qzFmJOMktQcQuSLQXynAcTYCV5AS4ZO2U27vrfuSR1BU77x26ZeltbdR7fE0++eP/7R7ybhObfoefV+NmcSxoFhyvTXhKmVBFjQEj7u9qwQ0J5njn32HHS7cbgxncLS3IhmVg5IkRRgkMrlcceE9Pdfu6fN4F3Y/6j2qagxTs55RUjA0kivU6o6KM56GNe0uVARwY+SVhV+MqBMVd5s1h6Mgx5hxZERwGaD4DGUrV/JqVZ3sN9TwSSNa2+cboQ2I6pjePbKiJKfWgpSfKLGHFp0P6H0skv+KYp2YfRAP5els6wXhLRRUFfZrAUWvwD/rLqo3HS1DgOlqQMCJ/ZM6krR1//DteOioOiCeNjkzWGn8L0Aa51dPyg+nV9EWSQwfb9Kgy5qp2B9WXyrJwi24iLBp1tiEfbSYexa/PNJwmJ+V1qbAsWxspZOw2kdllbeeI4hunDTpLtlUteDkZKsTAtHLw4vrSyrARoVUiA9raONoPvXMQRTLCXjsJFWd9sByinAgBRA1HR/4Z0awBzIz6WXKdsBDhijuxS/wuwDVh1nMu3laybzM2Kt5WknnCRiRRAH3IWgWwiOatMy1F17GaM4egzKUGYklskStCJFofWiyaBrONTUlYTIlQxsYPYIeLC7gtLXnyDKz692CyWsSag1Wbhr7IE7Za9p4m5ZizyxKYSDRAuzJflYqEEgZb2RenvSQI9bWHesPh8fbJcfLBwrwyNEZFiHf5xxw1zp0cIpqkLE7/DX03AUd8CrRcEW495OCaNvNf80vbNBCH37JqVzdbjVGG2EeYrmnjhcSEruBoRm9nV3kbT+EA0a4bAKNItISy1o/Hh+PTER8Nb7H8upYjPuCJdpaNkVYwjOaFtr5fglIg2YE25XX1LzTKS2MrOWT40sybWQEQ/PfbLV/XV2LrtzOikWctrKU8Vv3hlLCrDKrb+lwr28lIsWYZ67va0wfpLSTIzz1kiL/wL3HR/N9PvxgGVXbIGKVBwPALLNQxE9aDH7SofxFtYAP7p8Vlc9ADP9Ja+CGeht52QtwIPw9taD5w9wFzKSzbTGh+iL77ltc/lK4czkXAHt/s6xMwF8Z4mx9e+OJVyhVME0n7uxYlrx9nIY0EM/ShcoyE5BfcK0xT+xujm3EldW5LhT4+Pmudld7UhezAkw9LOwy1GtMJVwu5x+N3tYFrDOjlngStdbLA//fpjIigpFItHeWgeRjzcVl2bAC7VUiWlXxu4QslwtO7rB9wsNn2bgdLgn1uewdF97hRlK5ibv6GsTab8IZhPaPBTaYbR8kpQ4bGMtqnkxQYzFLjbVH1gVnqeofjTA7kl3SM0RO7O/DhlGqZAyp6wQ+GzDLCogE1/zNE0t48Vgl75JfYC8d1lLzU5BoaolD+C6ioP+JMm8A1EoLTxd9f+xnEhWwtfo6NqlVn3mUFsEwneI7pIP3HuH48k8F7CtHOqcUkm2KPwTpXHdWWum6qFCJ4AJtdRZB2bVtmtFiSkqFUQSp3UDQNWynpdjma2MZP0rztpQu749uqogngmw+AqFHsuCSYjxCd8VryZG3Ccjy1YBZlihaOxk/KYX29Ih9O4KUObCVYVw3D8OIbiYCimb+nIBR2MxyJauDhNtk6ZMluPOAhcFON81fZDIkgmWSDs6nWXQPhKV3pU6C12pEnm+bvoPnA5apZV39IXVU11b3LzwNWHJU2u/HoYK1Ae9U1MTwPeffiPeXwm4cm6vP/TZ/yOBbinQ2OIOKOcUE1DOuSk6QyKtulvjx1aM8UGKNpp+hf5//ojD3dW4Uldxma8xV+G4Utz9A4txcEaD1qfkd0y0zQ+BvRm7AnUiQDq0d1/WRkBClqgOCDuKzixjl2wDgF4FClZEN9JuKqdhxkbGDMakSpCHw5er8KHEB4QCrs08JiWyAdaFv77ntKOXvcAvtxyCC4csbm4Kig6BwJWzzmldZa1+ygGzfzZEB/ncD9dc7oHReDRKKzVG2WwONT4vi9eb7trU+op7FMIxqb9R1/GTTwYX18rRtkDLD+EojE2RPNRFU+CVXYYfyclynZUX5MnatRq51LjSV53wpnM4LIvZZhFywA2Fg4bS6/bnOPcHwvwxr0GsDJQKhBah1LXHRZXlh+AsXvk+TOvc/VK6QbPkzf+sPw8F+tFzwjAZ52skHI1687fA+w2SSDj0r/2yH6BkNAGtPCxULgTDUvpc9xe/7T9Z/wx/41w6Gze+qVrZC0j1VDyKr6pQx3Zap+urUEspJskPSDuhfhTXTkU9l6XCCayonF4CbpPqsRhWoGmEmhf8GSNDhCkoWyMzhkSLsxCy5pO3HBfQxShXLNBqcKVIcO1wZsvA9PQDWVp5ayKmXl+wgCQYStkQREBJYca2FSePpv9apoPS0XShXYBwUSCHyU0egpMXxvSiQZ14inPwzLvcYLw8vObrJWc7O1iun6KrGiziWGKFd6GJgC6pj5Fu6vWzujdLRHKUtfhVGSk0JMgbqv93AEfgFHUfpVJLiEjEvl/YRcxVkDI4z7YUjjs3ZX0xqDBXUSjjXJr4KcDTLM4FaHL8RLFjcjrdNwre3s7G0ZDmlccVOIzNIe6UcjPxb8BMSpXJUFw+airSYqfr7zFRmQjWxY10gWZtmkDaftoKh6A1fVFt/9ZFtnaeC+miK/of7oqT8450dwGO1cXMhzc6gbo+L6e3f+yFKO0RYxFDaVu/43et4QAf25MoM6aaZ6rSeUArAPt29lEBgdKj0b2q5bbRMR4Hejgq5oJE0T1lS7M39fK4QJik4xjil03wUSmMf08pjngr1tPCIVGPy5IcoPbbrGlEOMdofFDULrU98U+b7tEaZI1svU/oWQimmxWO0W7gwatB+tnRLPeqRSNv7aTU3dDHjWsNGk3tm3SkZaHfHm3tOBdKFWVbi55ZS8etB2tROPUCy4FWPDyZCnZrdIUQmxYFDvl5eWQ3AaDWbhE+xkSDU7mJOUunFqkbt7CxcUmZwZoJcmZ155s5kZirtSzlKrsDH5dtxQZu8VNq74d6TTfrg/aretQaldvgEhBHMv84HFXrZlHnYz1Rn/M5CC7oEA/8RglR2o2I/08o7SegHdNlhaRsiNyaX/R0VCH/pYWS0vg12LmOkVvn78ayTsW6yxCycJaUJldkpWusg6G86rAhXeh6RepzycQBmf3tBWuCYleVTDZPyAswF9H0xc7ZOGWXKVDNSukLMuAabOQNrSQ6YaZQPxb5G3ZUM03Ve3ZzeTgLMB4msx7a4aGwsAzozEqofiHmPx9ZohEQpDhTqLSGxWX+kV8WgHYHKVi6YIhkYMisYZFbIwlHcYfLZkYgfHAWbIs8pQYfjKr8OhcD7xA3lEa+EIeAsUi2Fvh6HshoivvdvoBCSUvRoRlBGnQBX7eIcZD/92/b4XMAMtJG8ImeNdZ6HPU47kWwUOCjE6QQfexfi2M4BSUxp4aMyEnmR1LJWPYD3V8ktJ1Px2hsYGFljMSezLnJQ5MIlVGs2yCvmaTzuZkVItiTt+fkpugnlyJi/Ebj+Yj6JKFl6UMlLzGIxdB/M8U3KyihaKK5a/zWUBTweDS/aNGFbE5rK88liFX/ZeVqhwf7o4wX8+neCgf3T8zFImMPfvTAULAwZ3N7ADa4DnpBornKi9kRCEKQmes8CyoMK7WEdT+Bf0PyHPEczCw5aESQpa21xg+hKEndkhvxMBKOCyy+InH3onsBCn6sh/3RdjsY97gCapQOhuOlaLMg6PVJgwObLzM4fyoIZVJIEeH1c3dWIlsTISIQZEuMTv86BRu5gfvT3syVAjdUQXVdQqm40bPAlgwpDlLTvkpEU7oKivFB+IEzgX9FdbyQYH3EXARrXIFNJcFUI+sh9zHGsJe6mNIAybjTBnZuNJKEBBncs0K31clEtCMNDrT4J/Xqk/XvhMOzGDITJdLescA55hq3ehldb2+pKldEGNoYTyPMFh1TG/HlRtHGHz+N5xcuDFeWXGSGOy6UIdcAJ982uu1EiBHg++H9GZ8NwqlF2cm1oz4yr6awqwewL/lfLgm2XYFc2VDNYOu89D2tdr1ZDWtUXyaBUo889pjqwnr+CBkhXAdYfsn4ruef9j7ArqRhSqvXE7646pKCXsWh7VNasdXiBOQlcF2QDkZ68msXtCP+wvFTuj9q9wfe7t1DFiYe+YR74k1aaaIzFOGaZAtUqRfLLCvL85Ek5CNpG5jI1IZNyRr96RDUIluqf38d9fJNyC1cR9HbeGeUyBVMOcI5IdZPhyjET1SNMCBnEENtzj184lZ4LLwEMJFc265lV50Gvqyo/PauC0qIbGGaDvTJx2F2IMsSSGYms9Rsto1zdbwMPr7pcaLYflscXc25pGJPKLGu9LTWzdkMYE3ySOOpEGIPwlvLYyzzZZ5hxzfXHMmWu5mHbqjppW0uu/YLSppLD7er0pPRzbuGE5PoLjKmAhlslTISm+oqeFH+qo3T9ZNYXHLdcwV7bZ/Kqz5XSRBnjFJumkBbLhPt1X1WCHozuHqQktUnOXia5l0olq/iqkz4IfDKEll0PEN1hQtFoNxPFpnF1YLeow5JaUdeNekx33/XftTsD38lb61Ve722+/6q9FyXrOcHpeX2bztUM5U+M/5zWnu8vFsAZvy5fm1KQS+AbSjWT2f2gOvb9C6XmxAJjG+AO5KEobOBinSWYs/Tr0D3B2ZRuP3I8y6radULZBMFpnl4M7M8lAkADqOFpmvDtXELnFNARx52U8odr57inLc00+GZndOGlrSaNfFtu+CgMcWa4Zezx2GW09GvICqg4+GRV2H2Bjib2vdb8R8XNePqcjw0gctevyiyfSwFvDCea85vF1CMdus91hnWAHMVECR3KhknrrXOaxK9jYkbySm1ovnLr0hIY2klQoSUomuT+ukrHXBFYHuTmCrixwOyDzPsbLKF0fz3cAQWwKXyfGwaCNCSFkSAcvL5l/NrSwlLwfd8XLm8Zjd+a5fonWqfmLXeoL88mGDNVIHXGmEGwWBzA9vw1T/VjkWuWoKfrHaLLcFyLDITpk075TF+G3NAQTv1pDDR3Hv9PuSWEwfxIJ7m2qjh1TYQyvLvLa2VY1sGKoTsiH6XXW4CnUl+BKdkKmYhH4ZNV2N7r0AAZ+u2Z05gDWyhf1hC0njUx9Chsk8mBux6kyYVIPJvMPElKs7yWWrnA6NnU0LtShs1U6bH9ZTrqIqYTxOISVfpGP/KznGepzP5KSLh6t4LLKDg8PHK2zCTDM+quuXI3qDKVqrbNKiODgosBxXo0lIHEqILf0VOb+L6k2qTrroeS7VLkGLV/fNMM9NxSO3kVxTvPoup7sQCvZPJbKjw2GVlKor8w1GlmIFl3PQbjU3neKCj/iLQoBIFnHSWxHECLOlaz8XxaCdccc5lsozY/JxStur4zi5P5LsCyMNlC3oN3+esAatwGqZSbFBcgEq96PjIvuLSRThcPMj+9u1HltUkklpeinA53dV3lsrUD4c4LpaShOL9GEsWbNI7UfAWgLi37CnVU4mghysSDAS6wGYAff0MXg90A8L5ech1A0s1vdVW+ismY3rhLk18Bxu9BwY8TtMcdgF58RHUDnhyL4WZxfS062v0XNWeMAr15FuZhou6H+s4rZ0q2+CSwi3CVWYLkmUlyUmK+uPiXkgGdZKtqJqsS+LqwhyPlOnsGPDdgkzkpBuBD6C81yLHax8fWN7RRd8/bbHgfrFHIrUdfrN6e3kjKfMxYJh0WhpwUZj3XPORLoMLASnIG2Yp3vHsUz9P/l4Y3FD4I9wsXnczt1afGhYHiAs8ePXPhJxpdftkcOUQ3vDOuL4e97cjEtpHhfyjTk+gblM+UhVpHYb14FQ3u1V0X71qGj5P5/VKv6ZOfQXsr+AZ0DHAcPEPvPiHUj44ysY2IvUEX3FvCnsJb+5rauRPSmTBGVd5jABV5bQR/LKQXROUlPTs/PBJdpwI+C7qqKkVq4MdyM7n0TM+pFsE42Kmctd+mu6zCr5wUIkZaj+/iUL2zHL6lSNMyCtzTlcK+HeO0CVLDaaSasyaBB25ozT4DBcOhKeQ6Rw0SP8lxNZMNHujqJj0BSQoMjOWBAeWCLn8O8ZFd890+gHePFhq5AqoYcx5mRF5FFesd2eIDtGCa4IxOOTw8JYVlbrLC8RqcXLcKo64+5ime3Gc06NcIs9eQ9ipQ2ZOtIk5soId97WgLnE0AU6VNKTnW+RE3n0z0EQ77NFlT33IIgykA973lAlXoNpqIn2IU/5ciEAi+A7bAjFu9pQs/TtaU+lSdCoSZfHajIF/3ZKhcu0lW4H1QqEEGuCp9ZS5hIDEHkbumnQlJA+Z3IEdyscV1FqdetXsYVpTlwXK4unenYtoHRxF0bBrV9pjNdg6eb2BHHVqE1cnaRcbPiTY9FcukGjwwK64dByfqrjJyCuOTrS5+fGMeyXH1WX/uZz0XDGSvyGUgFLFy7yDPE07/QPD/QLRRxQqph2PKPZoLo/OS++tQ4iE5MnaGlkd5YT1oClFczMFLONTSKwOFK60R4E8u1Zspe/vUiTVurnTMZO/GUUIDLj2KW8i5rdmhK0rMVGJ0OP/4Ag72lg6Khbv8KYZ1/rqHOiYE0TedTZwIZ3I9Rc5wF+lqXzlpM96qMUCJf56UqcSicY+rUHRzlzKru3W8NfcrkZl0Tk6uces7xYBvuWhPLJeVvpGZcEXyy9oW4cS4KQgX1vw2I0O8y9F8i1WcUH8QvmSIAQ9vDfDNP/5YhKdW+gfJa0gZpgA80I83HzMvNOtXUWNH8X2FCz/GAzu8idwcUzT9MNJo2d2/DUKQ9Sf1TqxNJ9nDrvQUnTKVWHXCe+71XqFs+rLEWJBLyIqs12dDUqqyh9trSV43bMgQE4TkaKDpKj7AvUULH6Dm6dyGil31eqsr6pAY6QvcpbP7w/czH5OS2azspLvJ+8nz+zAQPv175RP0wuHx9Gi2yrBjuNB2FrSKU+U0Tly56+3i7zkLPOpVgU1V8xBzAWrYwtVi+zhQrpHE8B1juJSCcpoG+nh6HqTfdO/HrwoFl3epOkRSnedE2s5METsSWfyya+cbrDF52lKk+eouUKAWFklBvEXSfpq0emqhBKih3n0vbaeBbnuwhgC/k9FHpuVIn4lokTGsp2dl66e7r0CEjE5IUfM8DMs1DEiXSiRKyCvxpjKs3t6gZEjvgSg0JW8CLttz4EvW5JDIwh2egGd1siH28OWpFUUL8Q/TaTb9gAvR6BXU/VwMcSQ8VHXkUTD3UwSnYjciHdNIR/u08wPlpSxeAak7KSibVvcHkanMYK7Yn4I9qUZD6yHgXmu0/cR2UiG4ENtuN/mquOGgnGG94qSmDrM0ZkhB8BxKSrtsXHCVnfwVk+1ekIw4jGf0qCXgmTulWOayIeNvkU7YxhP630evLyugIcPdxS5ynaKBnC2mU36uvi90PrxjQfXpJsa3Fp3CvIgwi5x4tzxdxnXz5e2ljUxIiNxXVaMSZocFj+Us8qU3ibMpv9A9Y+qB7Tf3y1CZrvstuQckSNPT4WKE8yCasEXLN4vRwQsiaLeMqr+BR0tI+d5hN9O8Qjn+2wafRnJaR+0oLEz0m6M6O7fAo3rT3jSE7ebjFebJIQ781HST+hFPEG0qjcgYUTdvLQM40q7L65wAv7ZDfXbeO0pymxj9WFzHhadG5iSYdHYUsmcRLIiPiMbWujbkeZgKWsh4ZD7ShPsPb+Oyc2BbEv7Murd0dQ6jQSwcM3R9Hq6JiwZcwiMrnk97hM3C7fKmBngvXvefvzOsyeic+mlwknw55a8pUdRk/p/cgnYN5TIH3yMe+flyX6GEa7kVHpBWquhDWt7VCqRKn88NoODcl35SvoheRzjIw/+LUiBa1mSxNOeTAM7IpVmaQucKFHi0sXIav4x0mZAvpkXv7e/HD3lq9GoZVjOBsFGE9mpxDKLEvDEgE7xLzgW73wcf38x7pfTfYjC4bZ5H3jg7TLeYZ13v8hQbJjRUT0f5mK3sluqYaV6joT9P6yMmQ94kjV/cIHQf+r1oscKEN2X+BagHoiirfVwXZr6pZh7IFQTNA8TfizHvmF6RvqPny/Jn6LCnmcJXm7zkt3bkiAxuMkQwgA/xARlGQJN1x46WUQDH/H+G9/NO/3wgNDIEF1Fkx8Ee9o2JkWuwYktOI6HgHcqTVuPvKSocfG3W/Vr3wftPhVnMhivs0tNu7S3Vc5E/WH9FpurDkghmRnJzGf1TKuZJyRfPe3nc+8A88XSXrg4uUllA2STDa6gUnFM8AzO69V1m/g516E/1TjeJH4Xx8nv/+d3OL3pc1GM9jEFmCnTITjxsZQ2Jf2pXXns5rtBNH1ygb27WfYf8jvj7gsSNp3fnjEaqd76vu8bRmE7KsNo6Vpn5TU5U9bjNfyI6H6ml5Mxh36kmwS9ndoM4Zs1gIMutnXQ/rsCmqM+eOW0uzg57HHtPl1gfWJw88CLuN0e2Pq8STue5GmQe9eEiLi4ebx2Ud1qjbId6n8nBtuBcLYbkv3ChTlWGRwS1Ew5OS6t+TgabaUx4Ouj2zs/dxy7f6OOLpIMl4KhR5JvikrDeJONTeLuRCcywQ5FWrFXlf24WB1soxvvlnI+lRb9TlcPTWhVkaEIXcivXBbboK9LuJMSTL9Lwb1SarX9UVad0Map73d+PluB/+nKTtXZLYurfwtuD+YjtNsxngox7aIb0E/O9/hcsRaslHrRrcU+muqurlxeZ3GdYfO+ploOJkHliRY3DOjm0F3iYI9+nWcWBz/DwRcsF7wLRwL9OWiTSFu+5BY8m1Qfcvb2gn37D2hY4yT5ql4QeYBn+RRR9YkfWfJh7CO2HWxpg5/fEol47wgBu66KC7XELIMkKVo9cAq8TTlPIU2GqXWhO4WOkmvjpcHv1e9BoxpF0e/7TaX5RDlgwXzlORNt9RDk0OTclTPPu0P4ZEfW6ssuny7QTMWPA2OFkWzOB0MaBxFmiIFmXKgu7m+cLu0nR46hM55wI2wYPTAVQFd/xQuVoi+6MmGkO6vh6TXjE9GtT+lhmL3phLleg//jvcq7WCGspYYVHVktRTiCKx10eZ2Eg6TxRpgnhBmhG7kZrYpNWZMtY0xQg/MSa8qQPyoOc9aCXmzrIVkS+SP59XyCgPPE/aAtG95HP9Exek2ZyaIrXoS2auUkqer0VU22dIo+q7BoQ3GYLCYs/V197nmsUn6egKyOgqQGSmkVrZH0x/+aieiYPmTSKxIGiCSRhhLVaASm/xAGzTSFSMq1DxPWWFGItJs6FkhVS8FvB8c+IgvGQii7zuZWE8gZREF7mTN9mCyJ/9NpPWpgBBZ8gU0mbJSwYwkpRvE5nxAtdt6EFS/iQ5b2coxTlxQg2KMooAQ7jpI8aGDxKCFztYuugpyYgDbjnPR+3OcT9X/LAR7gz+WuM89yCO/N9pGPWoBQfYra4CPaIU4ZNeUr5DlZFQpBY5gFNEoD63b0PDf1kOGERIq7yyTM5rkYJ7Gq2gOctoucd3S6rHHC6WQVgCudGgixhWNj3MuEQNt92GO6EWKe5ATY5L41d4aemh3Q2/WKJdwXFdXGue4AT1RZi+KbNaKEvrkv9/F5qjeVt0qhKSTOP3Ct7kzCPs8L6xLUmgfuazgClOOQhhaqug57Z9mICG/FUXdPuvWGYZ3xLIVv5nd3bwrVOL8azMyBga7J8eN8uDDZ+yNxuVqkc8NKxhXh/5c5m6ev57Ue92g0Y21FA8ncZH6lhtqDHlyR7dfUC2yO/ZDO5rMyuZDdM8fnd56fAsh93AwFByZzEGWr+fM3ZlPTWSLDHu0pKn+72UvCTJ7MuLW71VLRyUA99QqmoLpKhHA5z6HDvUW6vnA3DJxF/8ekjakSPb1LrGXTV9eFNM0X0B5o8YSYGiW3Lzj4pX8wM+1CeW+NnVKUp7A5AA33Ch3Vm3xaxUwfX3LlsYjDXVlm0+BIGdF+gMRZlKx6Ia5hDsB0tMvWWTpMVaJIze5K7gZInkEMhO6TMuXPFkOzVJbrNFa/5NsIaFrXKp+QERBt9MytAVLZEMbYoKNehbdsuQmhlAiLtRGjOPXL/5q0JOJuVTK+kBttPF5ZyPz6d7QNWAGN/HWNeJmPycmN+JtP5ZzSgOFd5QRoL/Os6UI3VupV14T+sCNrdwn88zdevXWOasvnRfck5hVCn3T7Oyox3VmUo8y3sfdVSbGAVbT9yZF+HtPIU/FJ/SvcGT2lWZH/FgnH/4XWgyW3DVzFH4SlMjfETdW++Upxa1m+v/iec65cGKCoJBwXPDf7TRgRRnBg/IPYqUb9LA/rY0yPLbRUhbSYPGOckyRdFk+IENbz+9yaesO1ti+kQX/YwE69sXfFaayZD52wATXxoj28dZDzP0BKVE4JCpj6uTyKN3joCaxrYq6CsCFpuoLM9jZLW6cs8lUY1zjXsH52eBKHhGeCaJ23/u4PjQOOBlNrtWqf0WGa8/yY+jozMyGyP7fNRi68xPL+WXDjwrmYA4mbyEgTEWwgRbTsCrkVYaB05CdSAGb6OTpP2AgxnA+4V60rTfVyLfWhJGl3TY8FLXku9jGH5UycFGsELzDBPp66HPpZ/dRI9RlzbDIfgFAD4PY8Ugi4808Dov/G95QmlG8S0+xK1r9jlxQrqlGl4MUG4B69WEBHgcod4tU3NJ6T9xqKM5xg+qt/OEEfFjywE3FuxaoDi6kASmXfnQV9pcbxCrgkNhv9Ob1GncvOWn2RcObbGfw2jO1VNLwY0D+QbXba/0/x5gRLqP18yjMpU3TNDRBan2zgib+D5hHtwqilAZ8a4C13YMmy9aRAxBa6RXQNpdUqz4zXjlzM9Zq5FkEKMewA3L0/oNZSonQRLNSqqqlxjIxRFsUY23fz2GJQ1x9mtpQiXGGhrmZjayB1dGfSNBMVNcUcxleBfxOdMBG/S0npzUwbxc3gcdw8zGZvtONKnYQGJ8iX0Hnn5i0ko6HzUTfqV9uZKslBl2O+MLeXHFRjmO8ZbFvEkieDIv0NID4FmSnPXAyeX+x5QQOLOIkPZV/cS75zgSpiS8P2JZ5gk+QBSaHOhr7IUzq+WMj80mc+UKYXmhQVPIWxQs0JpVTTjPI0Ns/RPb0HA6NUboFjT96o11VeV97nCl18vRlqJMUdKrVH70qMZ35g4C3bbm/m7wflqDmEcoWSKFoNXcQ+KrVDok+Mv+C2g/xjAmprOJgOYMjYpeJMuvyoh0E/BhsxqXmo5JZMnN5jgrJMcEiQ3CWglTx/4Mj8s7Km+KNbrLdttxp5gggO8+vznTbmH/RUbSOxjSy0kwNtGSjNpHYg9Y6FCS6wpupGEhIPASwfVqMb2bPAzTQNnciUy3tVjDdwgKlpM4IQKOF0c+3+InvF7OB+Rkc9gtkn+ElqjQfSbKmFiyWXxr1zP2BdLqsSTks6ZCcfYt34gxMzNj/nqzMm7oQ9/T7le0K9P7Mr8HNPqLoJHmVmCHZX98lzaFtmzVtLQy4GpUJ8noWzna9OvZ0GbiaEqIaTehsnx7LJOvpnbwnLWO17de16grJn7ZvMkQaoB3skKsGitwjfdDaD+13RB7Z30pTxkoZk/phayLGCMu5MSFvqSAutvHTdKP4ltpbj7aD0t01WxHJzgKrqOiCLmaALFaemU++4TWtuN0N1eczcAOpbkHnRa9ru0EH7zORIR2uMMjIaXDomajiNKleb3q1mp13eUH9D+tdDSulfWc4gzcBPUbuLhhsD5ua3lyKTTUrEczzUUoNPkYM+3HNco5/sqTlCsk9pPL63n8TLNeQmfN3nEfVHA8I1i82Y87g2jNtTH1eVM7j//R6DPRvx+6tnaftYNOPOsvARinVa/7n8uZ6fDTTPECY3Y22sVeRqxKv3A2psgp/aaUwPvKRDlEaygMdSZe78dZV8Q0AbFSlhdIJ/HBZIDJ1PwChk9GcbSNLROYrX1YwMhfJ4udZYTHsZkae3Cn4BHp1AN+mJ5POHPvhdl3VeJSp4PcgOMweNQz7la7d09mboeIMzrFVPLEWdoCVSo2KjF3CBbMW6Zsqf2iHne409SamLGBwY892Zinho44dnqgLxUy7UEfUTuiknwMXW9HV6V1YR5VBbONz2eheO0VQqkLnKuhrwoPeQagxSsZI0+k28ftvk7vZHQLZpAn6zPQGsaA5uaOJ7ALeuBfXbzIFkrGrH4Y5HGkm6IEbb+6Vp2iZ7EvqP/JotZwE0WdiJXtLPCTwWX8euoDqz34Tn+d4GHVyTLKPD9inSGMnVctd8Ws5hi1PAEiVeYZLZYk6YeD1BYD1MB+YMVuAfXzMGLDZ5wKHDQ4292k9ncQUMWxCeTF+GBH7sAKi/FHlpn1F/6U/1kTT4IZnIPsQHPbI0ZfNxOb6RyhZjyjRcXzTgeliHWpQHANd99hSMhWWEsUfUPLbHyyTRUdLkQdTagEpRe15UfjrmQAanYRQOzxfn7aW4LR3UUUlzJdMa1dLGzJ+FrfR27GWe2P9yxAuoD0c0y0++cjSn60ydXhted4ERa4w1bU1vBarWo0KEMKK4eH90+rG4y97tUA6ibF3tpvLc9Ntq254tFKssTIpIM8pNzT/Fwf5boAKrZ6MV23wKroefqdLMMpQ7fN8Tn2lNJrA9+ZDHvHxtQ1fSQmWu8zhoUldGR8GPffMUJlIJobYURD4f1kqzOjyUfihyPSMfVMNic5SxzA3SVnK1GIgn5AeB/AoezJ15M3E8Hn2yPJb0Md+A3mSD3pphAjvzpv2YPX3NUPPHtz6VqsVohNgG71bZpACEueVilPPxOiflA0HwQBDWMlfI7h2R3hJjkS5uTGbbK+1v3bQkSfHk2W3knQyndxmfcSENikX8fNgJAfvgopsEsB/bmZara4zE+zm0emwGW8oO1TNqT11P5HHzL84e9yGNE09rMAayR7VBCWkt6oTEzvDWaH2tD671wCkkg9iaCahqQenv7yUgtPzLcG6Bu8iqgxj2GuQTti96Tm3ObQMohsMXFxOOW8sTq/ojJSZcZtPVjjaqz9cZToZ+y+3uIVXgTHxe88noDPQxiOfG2cdQae6W+rG6dOgG5nHc8Xlk83C3Sk0bQrRBKb0La7skdT/nSfhHP1W2RaOSY5KFuYKN9DYA4PH3mzRQkG/BWVm3S7qujkXZyNVvoyYBFr6s3jA/6vwT9TJlejo7Sdh9EjIYC/lsmuWhPWile8WVgt6dqnEZ8KIR37IGk57xeKe9NhS3VncgZNf1dDSf++aHxAeWpp0yzhytpm/9GlSOmSVG9Yc12VT/Rhrt4LZgZSRJyha/C6T8tvAlQNdnQ76jEhAm2nktRkO9a4q4LkToNM7KTGVjq1D8fscd4Txmbm0PAdt/w11j/HbVIiiv9AJ7onGXtl3nxDtOXOsVVTqfMVK5Sovh/I4y51PyTzioxlHozZGtxx+bPOk43KFb600QiB1WasTochRtPN9/8oajiEGeZh/h8rsHRob1J/17R5Ku8dTatNP+Wrhc6U8iRCpdgl/cic5GC1B7tg0Xv5Hi6mIHiepyin5w+lqc/bv3IufQu9bmmtwOyW7E+ie9S5lSh8DBTCP1haSW0vH4fBHQv1hYJwJSPHmify/z0O/38kPD9nigPwxXXMmduy7ZPyW2kW8OYpZFHHg7qyyNXQJzhf3BkozznlXEr+3s+fFeJhBLlR0YGJAVsbzjeX7KkfuRdyalTU/c5B3pMPQLtdWuow+dE3iw1R6RfB558qU4HGglN+GT4v1tcR/nrybQv/rgCaI72YGK3phg/hlkm4aZ3EUtNA9FLaC8ymWmOvnLs3WVm+D/to+qOYa/ItoKLRDEiRgs5W/yUx0vCl0hcznm6smSuPMZOUyn1iXLcQHHhu/+KdLWkOivDQ4kgSizsgHu2qAwK26ZGeXuiT8rwHaEGKkXBc5f6aTYwjpXk5OsCPSJGC4y5+WykM5AZJ5DBPHjEZVJLxN7r27Hi/TV85qentoH3ah7UovESPoFu8Ubs6UMg2IH9dIeIXZ+WXFrA8UfhSQ0T45TCF/hkKeAr4iWOE+TX0869kMD56AK4/2k+y3wsGw6u13eKsDvgjaFtLgNNYRg19qCDwh4I6QbxPnWfahSld31FiPmfZPDrKz2jLPSQGvkSc4Xj6vXqopJYkdCgQM6rCczhsrFB3hUC2mmbG/f0tquEDgt6LT6dCOjE8P3QjFBJNU5LHCv1Aj/GaRtMUQFMIOI5l9VY4YypItU5qhZ1k0b94Vua51N3+TTnBNFppsxCKX5CArv+tQWSP76ebU9UU8TclNkXojtzg8KVkAGIvaCyDu9vxUnmwV3NsCjNYwDZLn6hlwFXTYBb5x0ySESuMwQP+CF1Y60Oy1gekMICZA+4Z5MoBTzSDSjQTAF3GHqnqMOHCM7cBdlGJUkVZNuqF5JpRwiZha1O4r8aJeaUfVyD4MS5Sli3z7EMesRNvJnFdH5WuSKqBZP6fej1jWN2iY9QDxd8bTJm4VLl5FcrN+XdCiSVkXO4iuOKK46vJprCNxQ0fxYGssi1P6/9P0S6ROMh22NrJB2vtPnSx9xIBGGgdHmMbNPD3G3WydHwgdmUoZR/Ho+8VrHmN5n07D5csgod3Py6lIgxGQTQfMB10FI9dSopWGN94lmBUXSfwcAQ9CheXDLfloMs6QptE2eVJxOmAvPe5TKNUeTskaCphxp8pzaQArf1EEjxRyX+5UljQPt62iDqN7qQTy1ePNwbcYFa8flk2p5TwMZuzb6T9cRBxC87I5vdPYzrPqsK9vpv85/RNGs+OUfeydWjsnYdYGozMvOOhKLbRhQDQxFFzF8nfY0v5cqP/uZzu1fdY9RMsMNK3qKvqLSvvO+5PrjCU0C9aKKffUaLGC/T0UzVoVNYyjSB6aiIo/Crj/fN/uSYMLarv3y6yfL4Ccde372AxivwKhVPleRFGOzm2k0X/hI2h328l8pEE9YFZzRGzb2/MnvyyFV2zDRHg8pwwIrEWTKuw0NLImil8kweagVGscmpUAkuU27/lCE5wdGNyMfkv8/psQIMcxXT8bYMjeRmPPmEsK7iBM91BqtNiwtrgPTyS8uM+oegMtIj3ooDa0WOmhFrbZG3fAXTlADYpQ5XIBxViyzBJanbWMje43+rPEXL86i/ID+7gTTiQbtrKOYrC4oV7089O6RfX+HoTGU/rLud1dDm2UzWgbt/bs2su0dX+5K39mAJcIxwl449rvOE1Tqqujr2B4VsZ2U0egi3Edet0aTYVknRlMIUuD6K2rg0bh3APYx8JAv7IFHu0sRq375w6nUv1qPY9loPx1ywSTFoN9oRomOflFv5h+3bXFcFzbGfqQMnTOkngfMt/uhIQJxrW5m+Bfi/JWsx86gN9HfZIAuuUAsvh0yKaoiWo5IRJ2nO+nNPb5N/hC7gxlyxZQGexVaC3c6UVbYe2qYPGV688JmIPU8EVPMv34uA/q5Kzvs+nEfxDYgdk/HxSWlwxo8+RfvAl4mz3qLHW+N6K5/mtwUd0RYRF4Mp12ufXYjFiK/Y9tNBUwzUpWwaLdPydNg21Vhkg6jO0wukwpiIgwFQzUjayVBfGY6y6hVgCUgbaR0Wo592qixND0J1wuO+gQqjnrB9cl1aeaRlMKpSki/r6dPVOpW5DSAWIg6iKRBetIMoGlofCi8r+l4IaBZQIrraxNmzDKIyodJivsZajfKPCwQNcOVm5XxwwMHd5T6raobjPKodjVIAFxP8eBvxoZNwHF7XrtJvsJX5CUkp1iyLI6fql2k+lgeXx70DLgIbTS9NpLLW+dKhWAY0yvG1jPZPwh2ZFTutvh9hbVwwC7IVtMOoe803B5tyDRuPpuPr+xTNQaIqWSYBogizqrN+ODz+mmDXe5NZHQpKXFR/S09dQpB0uvr/K3NrimiR9H66ckz+kgNsMxIuz+kTgXavU9t+SW/An6b1UbPg+gamSx5C5bRr99WKissvJZ2G42SKNb/Xqb42N4xUIb2SbQjBl36m2nX2FsDtzUcT7OyHbIviterJubv++pw282i/uXOimlbECvHR+vvFtzf75xJZy2l3xAE5NkWQqaQWm27AQBm2UitThwkiei+8JoFVooDMmwe5DwA+Fbqdz/u4ytWZMnJQvGepF+a0fbs9temu7Ced2rAPNBNrLMaPEsIq9mNLsrI08PPVfPh0uA2p1q595i8odnMUufPE329vgyexOZvN0n5O4JrUgapjHZRn/fqWkjOPRxu0dptJdkS4sSSdvfSzS7ZG8XE3Aaj1PHlqbHB5YI64A5JVqaOmc8KxGisNEUrajkWzajg566+QKBkfMAgeff+vTaFMKwTEJwI0H6IFkZsScO8cKHtzR17ewgc5O+iZd/5qIY5XivL1s5H9N3XT833IoA40Kw29x6NJ+9d91bx/nrm/hPBt2LnBh2KIusecUrxmi8YTymNOT2uY8jRQYg9BIOLRezNwojLMIApTSRIgXKTx5hf+QmbE9fFn2I9G/xjOwcqzyGYe6wUCNxDd3GDtmYLFeWvb9L7pUPOB1vTNhXMjiVX1ZRoNNLbGusLmo26Q0jMDnLWlACsaaRlLSsUeh1Q/oj/lADLJDjNyzFLb2kjjqcrI3FhcGd+hTQcyO3BxJ1s2ieO0ZZ2tuLjrCQ5QC4sHMi5JCis7+II0YvOrQa5VnCMZdzk2tk4RhGjpdKEmQId2zS8nv+TtPEVEQhbgjxdll6Oxzc3mtHIjx1VwMFzmbcvWb76gahZQfsOxupg88fpkAdNX3BS4RZLwO4FV3GWGpxyzZyqIQai8IVcHVkz6lEMJhjv0hyhGhXi5OKC5sJ8OXgVcB7s8zGoL088Wc4cVAVnVbp82ljewWOWe4EQ8fgn8mFGTdz7U13PmuuDEwLDUFIKVxPHewjwLrZlGVg9u4lomSvW9aWFWU8RqMhsARzC19eKh/yuLrZUhFd1pOE9HvJk5y/yA08fDnR74mYc6KuzLN6MLkOJyQ2Z4u/mF74pjtmkOCn+1JI5m99SL7NdNiznQOtVw85H1U0gB4iPbzF9Z7btUncIaQM5hhsP2ziSsA6kA94DUMnKeSlFwNT/OE31RCJyN5/rUz5YT7PDBcN7NVfOXp/HzHe4pLO5EFDyeQaKEX6UiBOmMc77Hq9y0a35ooX0AdlkTOA+k44JZV8k3movPtl9Xwcwiler5hSLG6Tzaxz7RWdOPn+urAvIPuM7BlOQygKT5PexbwaTUhlinJXdur2KMYoQIaA8Q0Hj3qXQH1Gnqf6aHf0Et0e0pFByqMDwFM0rIhdk7OSG4zD4T4iYyd3U5tU2asvgWFy8In0rqpk5bxNHGxLK3X1WF7r7hRvWhT8XUrIWWk7w+o0U1LBKWnS77HkXVDnTpF2d1Ai+t/LykZtvT8yEGxpjuSpRr+/Sel7sM/NG9WYihvRe1P/KaJtUMf/0t+wwToYfVI1AzrdTbQSPXCmvj6wfIMulBn8YRi7ipQ4ZvddjZyriSFMb45RkHyacQpevR8gIPi5Pclnom4kXmk3n+yHAfmotNJaYkXwGj0taQjWDSbQL7AyvlpU3FZVnpbShTfQYFqCl4BfkNe+bUjurkZcY3kHdLT1wkpu/pVT6QdtQx1CigT9a/Ywi8J/wFqJ0pUJPclB3CSnLiw/3f5omu9FpAFomf97rlcOS4EjXlpzwC9S/MuySywfYEYq3LgRdzdFoUWmoJPgK0VTIfmc4T7GVyb+pUOa4JCk4L2srkhUXqfDyVDKkX0qm87SVqTD/7dLn0Q36N9GAlKkz4DwVdWN+zL9fCZW7Xh84pUeMeh7Shno5hYrvO2DxjrevZF103qwQ4kKV6tq+Aox+T/yvi+RH7TFYSvdPMeyqeFOWkjcs9Bvi6C3WfbThpZ+2IqWgIPTdqz+HER+EgpmZ1PlHXwvO7vr7mfR3ibmjbeGrZ2ICzDhAqqAjdbwuuCrThbvyIQVDCy8j1dP1w+Mw6J1AiKp0o231+l3vbcTfRnpRJw3iQLEM3Wzv6fkYyBS9K08ymFbJF6T/vMBgf33r0ZNFwCeniO6GDVejWKhjvGk7cdrJuYQOFrqnb3uwvVHHmChRShk2mdL4jsTI37kwc9TBTmfMgQ3lA1+hwUScQ5WJXps5g7VsxOJ9wbVhl5GmTsz85h4qKFCnMu76nVJpe19aMBRRUrT3u+cXP/1wYTNT5AnB1FsdYfy/8qcKWjc3//zVmA66SDuVHj3jiX7z6tAa9D4depnvMdiC2UVuUZIwId8P178v8TCyjlvrpeT/H9gP+cISwaMyRUSKzKxQUAoW9fBx5BiS7Xzq7zEsYTdwS3N7yjF0wFpJ//DE4BxeMwz4r8GyREwY5/bogk1x4akvufGQrx7xdYwgNQewsRIQcNSNHLFAxaSjxGpWSmbPczHRiF6E9NrzO/9FGT+2JyW0ovcU1Coi80KRhOfh1hn6bIO0ZNhwHlXcoydfY344Hu36+mzUo+vruIaWyqGsTghxOmrsGO6Dex4e+OkzHCFrYmbGdhb54tie/5xlM8X00Xf/tD9s+1sWQpjIekt5oIZdx/YWVrNghX9nQXYooTHxF2L0o4oVvyRODuJwUxFIwdzU3ExskDquRFFeba/ZJqEkLT/RQvVWeh/cMuPgEzZdp+xwHcsKeOC6Y1wrZ7PEPdxnOyDivIj1+pLbIOw/peddJISv0Or1Nyf8tFRKOg8k4qcXz1Cok9xJaWSpvQc4WjpTT7H6x6l2maCuC6f7MHIGddfoVfdA08hJrWsgzbRxR7ZxsfpNSUP2xBB6eEiPPhxg4Ayhca9gQVbLyeglou4zd7KMf1WpkZnsCLMvWFY96QSVfGdzUyCo6nYSwaW6JRzN0nyU7zQskMYRaKnkvdw6nJrNqPV+3yBwJEYua6mm4aVMrTLYNuvi+KYbzytv6wBmcHYkz7Pbe2wLHffCy5/br/BJaxNMsOwuCwnnJVKykqE1LbgZ+iESyT1D31Uwt7NKSwySBf0lbJ2DzgpkhoxTvp89u/vsDWYa5T/ZHRbNC0VT1dvdLv3F9oRjl9C+Hlkp3kuA0eCafE0FAzwdcy+lnE0J+46kQFCNkCAxHfqta0TqioKFI6kAob+50IlfxGq3qsE38p9pBujj1D1dE/+zkrX4BqkqodyuEQgxItuKbm3hxBrRJ2LSX6/iYEKkm58vXHfKqYckT9Yw191dlYeReSYUVtmudgzA/tfuQieuaejum5tLUBja/zAr6llDwvQOaIo17E/pAyYtCsSxkw0hE4c0Avo45P2PfGwX7OaUyKYDmXe1n5kE4amHygXBfydyIbRoor5LD6jPSEbuA+amJ0zdfy9PYjP8rrn30zyhwD1Y7WoHr42Xk1ZlzKsW1Q1vZD2JU1JnNUF0KfSMnzXCLUw8G6CKlCoDLTeexmEnV+eMnad+kzusWxAzHdhV8x7RUgBiboNXPO9kQH7OM7DGXoTw1vwtws4ahJ1wvuGmdpGQyVXUM9TjmnskK1PlCVFgOiyxnQFyUmoc/1fVoOaQq6XBoXYhJWdl1bpWCWH/5fVQlR1pt+Ps2VKwjqWPVM0bMY2/codPkFB3VEVu65bIz2hwyzVNofp2sweoGOcxhLDN7Itn1hDH2Dc/x8FwgOxIZ4vd1gafHxVNvvzSDL0iIq/lVtOCt7/zK3ohlXhNxU21fsVZJt6m9WFksmyWGkwqCSvdKz9XhwbR0bDubfNzwUja4ifLeOfsO3PgMjXVq3/WEussUtob/3Exx29AnhmXlVpb7Vwxf62eHVltH6+z6yL0lrikzKcqNcKZdEo0zroVcXPdBuiyFrVXDxaPwBR/TFjwrhEYNelrbLyW0ahKUC3Ci00JnNn8vurPbl+rWkQXV89FwiqPL9F42PCuuwApNbkS2Tr9wvahuKyW2B0u5Q7NftIkHpMp5wFLmbyiAKEuYkhl8NYYKbkbLJdpPELHr6dX19PHfEA+jJYcMWIkpeyCfZeRpO/xFMW+ImMHrDbuVuDR5ogcdxfXxDVmff3359N/OBlsW0tTIZ1E3Co9+pj9o7pATJy4h0Lf91y2tVmaJr7O19YszNgt2/d2ZaqrCbpLjafnt0x6CjzqrUwcMP84LaIF4X3VgQVrjCjuv3fhFVftfnekvI0W7JmuUmQDNMiit2kW4tdnyrqrME6xy2p6/bLOQkKcAtSLHsGTZGwOftkbWwjvUsZiaFP+D87tBIXNxO/3Run71sZwnid1le1M0Z2WPUPQg6vISxegHnDYm4E7TJC1Qhn7ZXVqvfWhK9/9z7tChyLndStsPtk7rcmVHv7X0KtvtwUr2qlt5z2vVJRMdIulwPZSRuYLQgXz1qW+uwjE0Ka7uishjQKljfKIR3HZUQnT9xMYY/qw8PolVLFeFe2PrsWnewWS2S6/BPSx7j906997ijqsGNB0ipkmmCFh4ck4awxaxEK5HhNK3mcs5f6QwLuoTNGwkOTyLKVJV9ctD5Ves+/NSjdT+IjJZDxNraQvyobVX686ajUWgIhop62wTiUWs9SbEafPYa5pOW1lzlvZZzAyYZ6fT2H/ndK+ey62bpdafSPyYtr2blTm633nIXzcEnHp3s0rAnMOVmmWwZTkkWypllxoZRa7pCPFKPkCW/dHMgFU0uJ7u6TV6XCCbk+fIq7P25eylQIEsiTJg/qyAPXgZNW25hz8DtJ4BOQ9WT37/PP8adkyFnQoJZoZHBhOizyFogpFPEf8es2pKWUas/3lXQmoDnAA6QlAcMYXa4xrhTOsLSN0ULuy39QxdUmv6Qu0CN9LmqlblYXllLedtgFMPPE8osc8iGSVpvlU1OCT+IRDN0a5yQTPjdkK25umXF0vjbnXBFxP7XZys7K6XNOcujYlISDFCRg/OlPuKxTLfXl2znwlGzOUiifjrR1G+y2AjP6x3l++VlsUWbF51R12nWFZZR4rRJjhgJmAVwJ4GtuWoBimXGhjPk3GUttu6ifWwG6ujs96dARMcCQo31SUw69DAzxDdSVqJSorVwnn66te1vGr52+oZT/WnfNtx95+6tdRh1Ij3N5yW6hr0TZPEE8pQOMF/aFrfTEeMn2m/ItTWXFqQ5nDzbc7zd39oIUSvUhHrNKIsmaF14TTPDJh9evoDNwNRHwDsKyxG4A+x2ltfYoLpJIZZxacTdn4cgDgTEZ8h3PfcOcgz5USCD+t6ThYu4wWMCDwVZDiUYsZkcr0fE4VZdhwf+cCw8/T4xMZf9s/VXzfSu0Irh98+IDPDkudph1QIHCcTC09uBL5B7IcBgi82WAAM03fAuHnyJmE3VqbhhiqeF01YkIueWIzzotXmYICAHg3bG1ngoQspWCLa27AovG5Qh1mDVir4EjEVTELfUdFZa6Q7WLKBBNbbaPD2MS+8Kr0BqRk7JzROJXjsKXR3UIqN181tYq7VLiXviTnpr7mSUrGCR2VznmkkGHd8GR0+pJ8emMVWmfS9q6ru6XeqQB6JwzVFbVQVqzGwC6n6Lk/U9M/ol14ApUVEdIBfy0c5KXfbdRL4NUAZvhoMemUx6CXT/g2U+HKiWH11QBwFvhXVhr/7+u/HUDSjgSHnv6S0qCgCMFx8UveQg7/h6xLu0MyB5/vwaSJ4rAgYyssWj8/t66AbSdF+DPqv+541q11enFcBfYB2frtebBFyWKV6k6+Grr4YVcYGx/I4VqK524JhpTehS1fq9/xXXr0VTiHMgeQl2nIG1dNhelR8SXjgbrw6aZrcqc3OGA6hDRIbNWhoXB/zaAcOnRU0edCQsPiyh1gAc69XZm4SARZluuyZDxc29YM1WwVmwTWrjmabOWmrBqHXvE6XGnwfEKC3T3rVjJza5tqAQdtLrRaAuIVlV9a1HYNBH2fEwA65OOHYEx6LaUu/Km+gaAMvUTMmP8dUe2bRDxMKYaVt4t0odqqIdUxnKeX302pSgIy6pJQRClw6/PoUkmuarc3JGMYHiY8tkAEQ7dGMwsggcfG2Os3ZQNYLSLE98qPR/hk45WCNaB3YBnr0fnboBYaMKLTqr0qdV1erHuN35vqCQ2DLOm3gSivWHagrVyDRzJYnV8AGpmEiuKI5d2aI4izrgT8EEyMdF6MzK3Jx6gKnzd9khX/9GR59YLrpabWB+A8nAintzTApXa7x2iYtv5HNXU0wUAQwsxrEjJvhRV51S9tK7otiuwQChNi5ICfQjHx+yd7J/CwJJvlvh6BLwQimszehu6KqWLYMjJauEfzTMp5BB6rm4325aF+ncZbDpVYDKZuUq5eLrv5x91X5T91/p9pf3zp6xGBDRUkjGJvy9r4rr8AylGYci/BCn184sTcR0w9ob7T6g1A7RzriIwT+0ikpfgWp6upF7fCr43hwp+joTVk2yEbNo3NuulHXnmSEeJpdfKLg5beu0WFd2g5jb1bmMVqGUBrFSVorYBNQ9ZGpnDzx6lIq4sVmHWo6rrrNlA7MZB2daAZLxC0IQfXKPfhxo/jY4q/siGgRszAZPBy2Fzxt23YR0n75Vlvm7QeXacm/HrQ3pbSkO6sKrw/YLEieCj9u85Y6boYiFZTO7j7qMEhT/mKjmNy9ifuhHg36qsqvtaJA0LvJYYpT5+luILm/EZ7oj4aBCZnv3hO0Pl2QIF1ZJVhzmmj3UhwsSNzE+Y/RjPeqiKPvTmxOWAM8i8dtuscCfRI9/cDSBBZri7gODTC4EiWYehhocPa0aAUDwJZzwcS+LTBzte1JTVJ8Wrh123RSUz4A9FdCYC/dQ+LwhdEzMim5nhyiihMc+WBeVpJ4WDJXzW+zzNTxiKpPGYRZq8zmPwMeTxY/B/KsDvu31SlyT6L5VpE0oZ61BH9qttC1RJQ8Cbbn1mSzjjvIb0tChuar+J1GV8YzIvCPyR+iprDTydSprdiFLlvrATE8BBUQaVr2dn0IoMG+aY1TvLAZ2pNv/f+wyUWtel1OCHyKhuSAE3WVTuyh3Ocx8qrzmeTv6soq26qSXNfR36WRStcJXHfh2CXXj/XFydVLU8jnITG2zyb9amUmyoSWvuKg7kdSujNE3XEPVIT80o2w4/iZMXrqbss5dgXKFVCL/2QigzpvsYJQz+0B9nOx77g/RlEHoQuLyMIpRxQgPML1PPbNQKay68oryoH0IKY9fVBkwro/BxGWCh41vO+WJ2fCFAMzKj5IMlZJx/JuJc87GRTYjceB7V3poPDF/h+sMn6uhr9CTjGb9DM2v5qXCXVq26YgwCTuFOuIpXt8QdE4g21QQxULnl4WuV13NobxIySrB5Ha3sLZgELCQ+CBTCWbh4ujD1hDpFbX4jOQiU1XuQ2yFCVInu7xGAkpchlweIgYvGdAviZS/Qzgx+s4p3SyqEaSrjs+VmnqzrdHaIsnsIfu/cZnSCIDtSfks3OR0utG8LE1XKWQXECIQEgQnNImwdo63lD3t2HwiMpXFsClDKuEpDLT4kZlWKz9VgW8aFwUGF9vLePVcSlxhYLOnnrM/YpLLeQ0QErrbGgqMRAm9nrWjPyS4z6HEr4ps7+l+dZqrEN2/TERYT66MJG6PjE4n+CZ7GHsLJpZW0Ettvz6QceLzoeDKOvUgrfU+dmpCkN/jo8Xjql6feXy23CEdveL1+Iyv+mIyx1l0IP/TJN7AIflWtA9wzPiA9DtatTSGeKX6CaAf5aDMVdYgJxxoo+tivwyNbAmKwNMwvpIFvz8eVczv14aX4BNjv/tQx+5hI/xcVLzxcTMMN5ej/2cxm+EmlDq+Sei4Rm7036U7/CQniuj/FPwu0OEZst2x+g03y+ydPRSmVNoNyIsg0TN7K16Q4/oxKDPNDyX77n5dWanZRuDE7pJSyOzXkCUkU/IpdBZkq23X6oHTT5pI4k1JFPksDb/kuMHG36epSQOOnBXeY5bbnJjS7OgtdXodl3ddA98h6hLygpIwC2EElvhw5A58fUzsJ45C7wfw+rFuaAvPT0UkOSDzSLni7LhPZZteMMMwJmlLM3/JYIA+52o3yxpSdxpf2730Wm1TXsX3HhGHSUDZi0WozKRPD4Eo9n0NDbcoeQfB7alyBVwyJHr1fCtjnZtBaui/Bu7DLr5kPfBXaXCC0qjKgnS+s7kaBaDE5lX9Tu6SbhKJNcx3YL165TUg3DaD/o+QfFZResrYkGIRJy66xnKQxSBF70oKrbqdsFnvQULzSvelClH7g08BLwDNfSE9w7G+AIvy73JqrMbkgSx99qdNjHDC1KVZoYkuBF96xHHtmkizxE7QMOGcGNK0mZD4sPrHnndbtBaP9WN0wjPXl5XkI5z6NKYKkRg8WQachtwLwEfyqhiJ25scMmkoyX+Y1SmJ05ID1dgdO8q9qnd5OTpE2718lnUCTiJ92Jyk88IImU8TV8eKuCXh9d8f7x9GgVE9UsiG2Fo8cA3jXgcJiGABFFz/1S6owKHkmGY3HftO3bfZR0251cOu98c6y23Mz/GIhU/OzFr2Fsr2jgzC7GqQc07f5AzYJKTs9pX9OfnTVzjL+q0+8nFd+sZ51f4egEHXE4rtAvJVKivkl4zilNWa3nnSrlI6N8qFeXFAKmcPq0w26Vs6fw4YQnAoTvBIHe8GHIs7i4klOKKFrRzmyDEMDDQzw9rXvuNuy06rzYzPdi2ez8M/CT6hj10VT5yxcecmdHrmvOp1i0qfIyk43qjMrbdLx5632Uu1bNrnrpNAaQENiZ9SIes5eACuHp49eiCr5YjBqytT/9rsDAM5R3fn+pAvFICeFePAcPyqmNUHh8+JgDV1cAhrZHp/IoGgEl1fV0uCHNnNA7QzFTFdfGD2SA/Fopry2EX6FAAwxrHT18IGDDJILSE+ShEQmHefiFzj4fddABxbVPQybZ0+CS3ROuA1U8B7RgtieCH2l3j+I8H5zuotixHswHdabOjIOlCrYi1ozyOobbecA+Utyf+D7kglJ79BpAOWXRh3YcucXpCKcMAFXtx99Pa9pWbowdQj1mgR1D+Hl5AFiXXpNOOS4xqSitdshAXbk1NTmJ03cVVh4bohKZ1iODx9tDPRkejdCnrZlu5kNfxv+F1F53PfKJzV1Oce5OJzc2GgqUA0bjVWeezC+pPcpg/oSwgVH+i5BNcRtdJH6mdKQpOB5OIJYrJYSHH565Y4aB0FPXLtrtidTJJJ51eehB0Ltzdbv2ctR0ZnmG0s/yhOftn41jJAkt4VUlUDJe5R+DZtSW2XR8hAcZdQPzjbJ+fsABTheFrLuVXZXE8JVOuooUaj17VKBxf5GfI4ci5RmYLPvSfzkLvVEsv4T9aujupnjncfVNMErmxV/gskZAe+Dng9F46zbxD4M2ErQJqenHaJlwL8aLOveuwav6vXwkEzrap4GxQIBSVz//0W9sYzCXuP1MpXVh4Jej0wzO+P4I+FWNMDQeZ11UDus6po6q7nvu8xrmw8uak0q9a6RHwN6ErPwV/tvObegqivEMvuYeIcLUr3tB/VWtQ7UkCqgb0c0AHicGSJ4AA0ekZbYC1tJR5OhdYmtOsiXa4Yu2cDAjUoYxBKE7Mo0Tp/judu4Q4Ft7Giy9hUL9n28/N91GNj6CIMu64ElzNY7i7t34oQx6msczVKHo36rv3+jlY7gVuVcaDd14XSeZeV4bufxplC9dDuP02HJb6s8AjNEmeDHDehLyyYbdE2FIFjzhFe8qtmpMEZyHxwvvxTYxw0DETfD70bQp1uxgwG+aLyNwAvs2bhnl2LARM8Ss+0svPS1EtyWUvW4VV6qvvhgqbNcvE8ploC0JJ4d92QQUOnCJWWbkaeCz2y01rkZNS7iwQXBVChFhx+Z7nWuKnnIEO9ZiKOlJSHZ4OwfPWiVE4XOrhrppnM0huX/JqCaRJUzmRGVzo98gknuyJM6zJpAFhpgsX3H+2JupZuhEeQa/K+i00GzhV48xcawmbS8VWiH01Br04gjtK+vdlTpJZ1J2Zg1UmMi+8jKws2jhf8nimDbIu0J2Kb9MsKSXBG4CfnntB5Lr/Mybr/ahU7kDkWQgEXzbBG6gP8U4cPlBsjq5f0iOqx4GUx53OC7s8TvojG2kUmriC2hGp1Z5KSD66qvn7rANsnpf/weskHlGIZNZ9+mwAhQQyjL7x1DQQhiZBO+4TPIy3cCmkVHxRzB0mut7k7EvQjHCIuOc99edsfarggXygFvYtuNt56w02lcPhQN5rSBfouD/iwYbczIdFtiBxWNYC6IzcpzmBJf3ahU2wYQYKk0eE5BRyUYNll030gxOXKQDNaDC+73u8pc6u8Hr63vH8h4iYb38EFDmQq8xkK0/4ONgUgXAVMHbS6Oo6EOFqWO5Vb7s359uIf8kTTmIi49NnbQa3db7Vv+y2a/IF29FuxOzsySkUrpSgXZE/CYtn1qXDu9qHeJYgyfr2PUnmq0EVghrVWv8ASmTmM+AAyrXLzarIlA/vlqh0COQsYhDLBY7dus7T0aoQnW8wriyYmqqMVIPz0oiiWiXi2jgKJ7k65AzD2G6b2mfSBVsnpg+2FO69mlvz1ZS8v1x5Wg2G/hJqkpotQfQxaqBUt1MplR56wIzMKYqvNMBT25Az8cYytLnImD3uRFhYFqSgQ9I9IXUJC18Exl+K7yGGPA/d1CgwFcWeZv4gR7L0PNNxLCb5HdDrsHneuQlG+xAtPUbrq65Slbflb4aBKeoI+e95rcycWdqjnoGCaUieW9AKyN4+Rcoyu5MLEyyDGxQ/UiFMWDnKET7kZ2WN9ej3xax3JEhu2wqLCKHMSR1R/O6E8bRsifocaRHzF/Iz0uIy48gd1fLCYhT+KI3cBVg9FFhLqW/FTn/Pg4I0bTmDJ1ANMIbUVrOO0qIy2O93JTK5fHAED6MSiKyWtQfjyrk0rXbm6qAxc6xT8WRBCZ27d2aFj4fVyzQPK0A/4TK4l7u0D0VDoRmn+AINVUCsttD797h+NrKLfBu4s/wYpohNx5x3+1bnaCvZ2CSpNK9WzXEomBCMeU40JY9B3WSdWqpBqygItmXHOSQq2ZTqKyDP5jQOThLD+CcCckCxDNK19UcAyBvMwrtN7H85FPhGOgMggHn8cu5qKKr+lyAKKr2DhRMbiWTFKeK6J2emBFQlFYO7SuUEH+mcDS5om+PnB54U3YKZwhXyxhbHdiUMfwqOgcpMEfdI/54jLnCbhF9HbMxwpaE/iFhaIjxM02Li5C8GkB9eal44KemKIZi9XXonmnVXdpbiDA2FuANWQNL15izW3cHaGqzY65V4G/yTrO/gN3310QJGMdwxtGkFXuB4nJ87zn0WilpWwLhNzwP6ZXH71wxIEyJoygGzOUyt4xuU16gQwj85gOq0tRLilPbr92uia0k34TRZSUnOl6Vrn6ZCpr434CbpFhZryWELWOmsnW3z9cBiZdmXsDoKMvTqNcGd3B4IvXgNCn7ZH0vo8mB08qzMgNOX0Z6WQ3gI5igoP1VsgG6LO2dLtaONSu62qYttKhQjyBb9Myjci7JZy3Hr55WXLFNFAWh7TVWGeH/v79xt8dDOdcenJE53+2yhdMW6YCCnslbB/0cMttCpcBOZCtKRlpwBcxm4aT8+QjevpDyDSVVAzFLhN/G+6FNkPS4bOM7wW9tse+bar1OwBlejc8okZHlSDjamtCFuYYIU7TVdc3oGrohjtpOx/A4ZrvH8L4AT+y8kPGStru2wL5SI5zizkQaDGOrWshw9jNBJk4+ozEt8RWI6kzL+2cD6BCjIG43dBoYmVj6gZsdIsVuBfikfttE/ffHiOVO491Aec/OZqnGtryzNOS72ccKRKNn1GYv2SPTZr0Q5Ril+W4XVmTJMX8OJ1mJ1bizvxX2m1sNS2T00UMlbuqpDj3skTyn46YCOh/xsQYZ5nWseJs2AtqdqJKZWxvZnHOnqXdcYPby34nxQfSfJZs0Yr9IT1Z6uPpWEC0hUaCe51ll3t1d0bJaak8QcLZdanYdmtxfU/um5kZ45CSkspru55NrmcdL7hZun0obNvbCeW3Q9Xz3Lknd9w3RA91fSqc9TBW1/RtR4ocG5lbzjypmNQnR9OKmCOjBgY7/sb2+45yl5Xsq7zXkVar14lGj2oPpwma/qa8duG9R7tY8LwMw2MLtuIDevJR6LV40Sk9A+PZVCceup5l6Un9PXX0TygJAkH4YhamV64e/f885p8aKHuRCeLnlp4y05F5hXeGM4LC99/NIsmWogzeeZbAxXq52zq7gUeM3LbZ9nVjslO2xlVO79a6sxryc1EVrjcn+TL7A/Qn2GcoWfzJDXq7Y1MpCDM5BzJtE5wwAqazKIp3nRgZqar1MnrqJ4c1HMLXFjAViPAthixGRsO8kUMkx7CaDvR9wRk08eGRFffX5CVufMwdMzFOPBv1SPz2mzBWO4JjXnFBO4UtvXAW8eXVk6nG2VfcUn2Aq0eWLW3RsbhObRsO1atpMxWXXRfP94KHmLY0xjinnqvEYbtX5UVu1dsjx9lnA3H3pxTOHTxeLZyYiKE/PQ8kLbh3Z9kXb9cV6JWyuXk6/QrzqOCqkUeVLWu2NK4aCPW17CutbCHYvWwfYTVu96BimHrMwp4U/gevRK6vyaWf2xU1BppnQ+ssGrHNcQkRcCfA+fBI5U7UkkJnmYmqDIci2NUvlYIdadBoWcF8J05VXuCjaAUDbm7EzhGyKrUqJT1ffFXt4aF0HyvFHZIEOu9ibrW7YO73bQdokbguXThmbvXy/U/LRZpiHN8+xFI5bYyO5/7ljHnF91KL3m3uodU8d/TKjDVNz6dHjY925uOiyKUwqK62vkaFzkxQehsVt27OiABg7liAhjX5EAfAyPv8Fee2fvwk1V+/9lpZlHDbwqM3R1Yx42L6Y2h77/D4d+u3yI9aREjVHXtNYgs6AWlVxHbt9gy8Icp0K17szzaVnGVMRU8mvHQqoGJmOdXytInVy2qIsEMqaUvsC+7QPfpyuAtNwVDehqDPmWNPAqu/FI1PubK4pesNhE0q4bzZ5b58Vdp/KsofACxzImqEcrXNGMPLWGYsR3eF1n39wqXryyhIjKL2FhcRpUl6Eii+8Xx9rWqFKLlxJ8hL28P4j3Pn1ODZv/syY7WVQ99u4xuWP2wFgywgbbGDDwg96sHXii875ZN+zmy/s4k25G6fg4N4UH4B/aD5ZHnUkzE7uw+iSZeGanRhld5LO06dzKBuqeZz7n1slo53+DMVZvNpGZqDUStSckL6ufrVkGwDfwk1v+VA0otsmLz0g7rGFeaLbWTM7dh71EPkBYa29X2N+ZUm8m4u5UFA3K1geUtDy/YAMUdlqm0LXCmLjQVgzXYjaXU5zjxjeSLs/9L3BfxxlO0NGfTfnnQMG65RR1Oo54djVfam2xTVpNLdlpYiYzSL9uaddyfHshjLqclPaVE/vHRrzNemRUyvV4MJv3Dn9KM1cTKhUv/Z7TeTwwTSOh0U45frX9oaKl3VDV65jzpuKeN2V2Vpgbwa5D3GPKss+3EPyoc18tsctTXR9vmT9qeSzbt8z89DTYyiOegNJWUfYvtzNXnELJyWaK2cwqUUN1V9meSxevyCuh4Ai1OYor6OI8h1o+1iBVIxJdfsq61AuQG/rdx/MXypgwwUT78wV9Qhxgz3otF+SeCk5jqu9JyrvxoO5wATDyWDeuDqTrcBVkfSaROg6kx8cuVWzipB9UZTYLLpb43nyRvBfy2NTbIjXUlUOX+jy8GnlfQLjBZJkelNCruZtJMyxnck46xkrz7bRcyKu5Q1+kdITYxlt9y+GglnSAKlnna8MgIm6+7RRYhJ2r2fMTttOhC9ewo1yzRr9vbFL052kj8m1HjchVA96OrFSjvE1a/3wmUt7McfgpDvMaOqb+/miPSJw04IoGLK5BVW1ZJrFqaI9b1ibKy23s3yh3dlEO8WiqcXwoPY57w+qtLsTiLDTJtvA5VTP9Ts7e3PYB0jGmHrVdxWb4YXe5d9/vmkEQu8wkGtbgt2Dg2+Ur9VQHi5ngREA5fxpcqiosrlw3xc8bVKCKGfdVqvm1yzgHO/ukM3nt7f1phNqbmkavSmLOVK0Qfi4ne6RIpf51vD4vpV8e/38eixv6EXOxTDUFQEzMwdjsqyQzJhBcwL4VFhzP1rQh0diqpi/V2D2njt7mrmZx9QjS4qUmtukmubL6l68Xr0vMZx5Vqx1wmmkcs5XPND4HlyRN0N3igpYtH2inZCLbCFeWqEKa+BTnhgyz3fdjsoGUJs3GvhAHM1ArW3fOeAsJtGPFFYfy9WMV6wGefGQRa9ivozHfzwXUZe/h8gLNsfVMroLYCmulba/gNunpJD+PRI32gRuvOoCX8WqkfyKMVizUD9Yk+1TpiaWjtryaL58mndiZPODNsQncik8g6JyxcAtzT/uvBXh8yfH3oywL0e/HeTEWkrlS/quNluCqS2GlhZJ6hY8UjqDU29fyQijWUF9GL/dL5J9/VVmac+MSJWHLPo2qsWIFoTLe8IX1eWrHV2+wB+7Ij5hr3pgDZX6nZ77bbLFg+vnpsMBhXuuUyeWNRnacn1+tYFgK3+2ViHgvb3pPQb1dYlrvvdZocqlmbgfJfIFre8AgDORSEdTUtJWy+6IKbFNeoCX3jqNCgrk1Fa/p4peaxhfpWjlOziz238/0fp5n1/rXNw//+7YqHmssw5A1Kuo5v/b0ePhVAlHg4kPBgaqm7neYX916hjCQuQFEKnd/DXqv/T6jmxcmnLLEGXusaP9xlcwlEMhuzao7tVeEqHmxz4zf6tYtv4szw3MSs5Ca2nNHaXPV6jac5SJraanIPaUL0wOtzYBXGwDF+cnvBaPa+CG0hXXUhLSMfoALLjdff10opYdiiW0ccigC74PWiea3+FjhHmFmAwTk2dSpqbR9nddDARgXmwMRu6tmN2RNAaPksfBV+WC1Bd9NtnTQHxHpT/f7gmceBZQ0NMNc1HlF1FfeFoOPT7zfQ5Y/niha/Tmej2xrUuX8B73rpezdR4ps5P30bKnhq37gFH9V+giHK/0H6q26dvCyTcdGvz45CKPSYXVj/DJ1/8Gs/bN0iWpwynf16qncACTnQGXcB3s6028yKKJv6dPLvQe1Zhgygvt1hL/+oHXnV/7w+cOQfgv/5l3hL+6QH/12MrS9H7zkGfaWHhIS42Kpd7oPLsnVhyXOI8S/p5eAvHsrfqa8Rdh0TfKdpB2XbfXtNkGM9ZroXU+QbsfKucK/FBzwi0jtIJZHLT8gSkDZdi8FXy0rgnS25KAIhVG6KNuomLCadRZXOEyxThkJLadCc8gvWy4FpYY0EzEt+wynsqTlsm38qXvESZq7C9RPXRzDhz2msb+jnTwO0I6vZCjuOkfvp73toXlMn3ar3M9NfYpCzMXufHl66otnrur+ok8Ty8WtO4velCu3nvkXSUJ33985OenyF55KuteP7MRU+i+kP8ISbCGnylOn+KK77TXyctTDeDUfsGA0pz94Fx0sjvzoWvBH47XbE8Ih5i5iVlm40Ah601ECOcCHhamw2hz0lZJpjFuzEvlA6MKeYjLmO+j9c/ExKJf9C9rOhIoP5ttR7UwqqCbsbk3P+Uyp+AX+rOcGKYC/BqJzmAHJc6ENS6fR/mt34YIjDGd6c9xUvqpioglvzw2UKqfs52oaCHenNilni5kPggVElk786+GQa3VGFzOuwXsGr4xORYPehlNGTwvqfN4DhbDrmeWh8y+AI0fsPwTlLPKiag+Ocinb+1D84pLW5RjIwgMc9pRV9mjMUXN0nQ3IMkZxy0+CcAjYujdahwuY7cyGe23PPO1TEHQUIctM+zxYbdnY0jIS7HeHiz/o/4V1Pd5mztDSnNFN1+OPOvbvAyh171viuAiWarBAM03sx7in5142VXAWyGXjZ+chvxZI4GdRVT8MCU3cxX5WkvVVSOJR2AEvgpGABTtdHD5056lonIletJoyO7A1bUqBPKVlXd9XjGEww79pnxV1Nv/+ErpkKczGvBdsUGGm+Gm+dk2YZVoFUnklLfMlw+VdSDPunKlbZY8H6hs22YqqRFfyBHykBOwvTR2av70lbUY6yA6rYhUIin5QbUZC4dxY10qSEyu3TWHpqpzTinNXgIlEKcC/32gkxCTcuGP2052M0iO24+x8dnr8DDD/oEWf1u2TMrhZAn0TsG1/1ul8qLlVtC7XI7gGUMyLmT/jYaPsIHnAxj7ZfnYJS1TcnHZti1Fwt409C44chzIbebknhBgKNYSsUx6uMeJe+YJsU6Fpe6Kye7+Uch3COiWLYE6p4ya7ysWPq6nDJxAQUuT8i9BJ+QSAo5TuuYmKzkWOm1WUjX9J5CxcGaHEzp2owE2QkBK1xBqmc5PNxvhwB629U9HwMTd+CP+4d3E6E0/bj7WE0xsLtyODHtsG5ky+rOHv9s0+SC0awzRPkNHJKCAzyHhO0x3F/GJXQ7Ld1huyzeHs5d/8KsVr45p56PV8kc0ICf87X7h99uUrSiwrG3Mos8/y3rgKRoWLruzKg19uhBiYm11WZDjFtnU1MmVBBpSpjl1UE3Le/sSTq+soxNEGmA2uWIwVU4rsvlPxctnPhSmoOYpMXlVYPtU6N4shkOER00CmCxfSsiebIvbyPb+4ln4rFkKkARCw/0xjU3pq1QWRAbuF3n11YnWf5e+pQ9s153YyupNaOg10YCL/1INyWpmebv9t5R5eXep5EkbO/6QD5mkrz6zcSzs9DsSah9Rd/Y35ozs1dx1UegGNf9dpy5VdcNBUHgMCNci/+r/58PAU4avcYffXN6lbTeULlxaZ8T+NmDOP2DaTE2b+PPnJ8BOMQNfwv2bSBj6e9t3sjWvTKTg0Vw5LcVsJGlqJztJ2vXvGgs3mOmaPTfpkglpDaBnnEva3Pmx1w+smo2so9z0C10E1hMKnRIfcb1zozXsbkGZutGYxCaGroYxH+u09UTLzgOXscxrnWXanXoJK/UxSZYnSyaUWh7ASL0BhCpSJ2SOBxj6w6TBrd2DystmnExVndmZLfv7yLtQU3WkjB3RXTCNYmlQOG7DFOvXM0JqRoU0QTMbLy9+UCvKLkKm39QTYvPvxS5Y8jRW+4tu9ymL7oxNXJ8WCd612aavW7FNsirHYq46TRofHly3bEUlgnVq0uGei37PJr7erY27pc6zbx81BS6+mQcbmfLJGfOHK3qa6Vj/1rcJNbIckZbKBkX/nND3DiRbeyzG+lps4AOWimkWoQMPQL0joCjgylEmuQVBZr9rxM8MT5/AHqrBVOTRI9YxqJudOODJzARKeT7NWibihc5E8iZTQHK0x7da1QIKjBDZXS+Ya81z397cvmdYF5jnq2UKvZ8lQ+fZEAYNHE2UGeiAFAzTpoNg83B7aAvZhSVyUnWSRabGl9rLf3qDoPhylSQx+0GQg9MiWQ1j6QEXXRwgRY5YZs2He2PVjuKspwfVOH+N3RAPn+TEyZL401xIKqDPMTvyU9UqYqBl73yQK4tt51GBKSMMSDb8xthY3W3fELIcEQjdnL7fJosyjTUtJKkciJUZZpaVSU/h1COKCcbtUJ8Wieux6CaIVPnjZJnXDvfA/+MNN3SxDmyPmj7GFBO46eFAj55I2uvQ6lYXwO6wQhj5RUlmT6a1J77dmMLZ0Zna4IDr4jMk2Wch/HogBbQjcjF+S0XVW2vm2wkpBETFn89YLlChBK55zarR1bZAnlS/c6HY6p7INCfV5v0054E2pyTs3fYWp3qu7SErKf24lNVfpgjM8eP985EYVl8xRfT/c3uZrLXxwN4q8F1G1TMLtJvPVEAfpI2vrN6/TcDQK1/v9kw38nMTan6+/dm2u21D3FnUIpMimrPHnoLvKD9o86UPSs9aCvyldt+SCHtolWbm+5vlis+xFGJIkZrVT97otv2sIZyy6/igC+PdcnIP4Zh6idqww3/bDybVcMQy72AoGTH2LJYAYP2Gf3AtcoeoMwfJsaWt3jcCES64HuV1TAucVUJdjDZuCteIIz1BirEYvj7FMb4/EJctgYKX5Zh4/RRcs25yPEJ4Csxt4SPv4800Mcbv/DAVMDmWuttozuqUnsKEst7HBxRGEAj+WJVXbBlc7TZuHdwQBFtER1Qcrfp/a2Mkb6l/mvhTUPN/WWtfdh52MhFtgmymDDgENvYUPwUU9GQdx2NPjJa9pdOLQ9LXFJlvcqqeQDiBYauo07my8Fz4OoG0DHpzSW5Iaj6ligpNrTkkXN2FOSDZx4gtmXmV4mfL+qUZvMXc9Jz7Frnx2RvF5PdGhbPjQfaN4TQ4xjuv4NDaRJ/YeQaGG3jz/0fD0Pg6UufDEUHB1m9oukYg/32Y4TyW7Yc0VjFDo03CpDnonLmqFErA3IvaIy+3n4aex/DQlsLu1fwoAiJftnIW8QYpJY8nPAEbTOF/yWzlUdRrp63iwxF8m/jKbGzusq6aTv15aqYoJAiTgC+OkD3xMt1Ui24GVwWJsEM9leweAk9kbmdH3lM6LuW+M8lA1EM2K49NDQFt1Gmk/yA1mykSB+Vy8fNNHnyHFWo4fCzsNcHeLADwoxVH/9htOPkCAAlaHWKQXEeKjxYdkBVNaLlKe36T6woMwyHwi9b7icQ3uyALPJ60KH/k+b8iw1R95i6OeaM7oFi6UzIioylFesPG/d1hOInWSXVBMjPeJ13nqHcr6ozMWPM8n5GvB/3pihny1kQIxl0QoPyWuNMjlV7WERblTugj+EisOzdt+LR24EZeKziD+5h6XA3Mt42D146rgqa0e7Jp+hxXZb7vzG67II8D6aPo+C0U1EEaiVvEW62Wf9YP2iF2M5woM4FdwPvU1xhFV/13jyY2WRdulqtvWO7uEbo1a7UzbNYGMK4Fqzq7mOh9OogZwW+v696iiNFJgeQEm/TZaoqN8EEXWDW4ZczxQYoOeXHs/J8DfBr5PluGhKKlJxpavkvUaVahSaRszn3xcGPi8ujWGbdcJI6NpNOYXw0dFtSx5f/QTdo5Kx0hp9mO2a466rgGoX1MMf90MfG6dIB9/NEHOBsmlYahf7g5XP2+EG+BQbI1Uf5ahw7eq0aUUt28R4F1I4nfUh6vXQvXauXbCVBHdcDCobs8I9Rz5JL2KVWZKK5Air9wTMmquwFumA8nyb0jWNMub2YHq4L11ZTmSJDbBUjT/w/jRvV/saBJhiY9snAqYfoMropC414YQNjhPhqMbqLz4WH56QB6laLNelrqcrgDCyVPhfgLLaSEVbRT1/6H/RdUZP9dI8uo9i4IwmVTc5n9aTJLcYI/k6vZJ9IGzv9oYrReYOE+pKoZUI7cjVeWbZGFMVoTqut4OW9l4d9cIWzGRgEuJpGy/40aD1JSvAVhu1IxkzamTIbXiDzqJm6eC5bxQl7BvHTVVwY3YhZ437oQsZJrmSPvfq66P4OtR5vq6Pne0nNHPuPKjmbJvx7bBpJhk9kQSmM7O1XyPAdtmc06785YgRJUM7AQAaqqruEb4hiKVi3Q7kBXJ84z8hXtEec8zDY5QQV5H005pwHJbWKwv/vbDmz28EzE37A9bv3Np9SXCClCL70NemzhKK7UG16H2SY2l03AoimJPOVzX2PZmJyDSSe7UuUMycl6PiS7dKg5AKflxWWyWTuJDh0JSLjuJ0/IqctvIbJWMbe/pI9fZQn3IpV3QHsPqRQ9fXNq70R0rHY0VHPlYsvhKOKedKfXNgbgV0LR5C4FUm/c2cdGPxoxIROzIRz/zZlXlinlTmTPTj+CRmvq0pku9XteaGd03qdo9MpwT1hbFqKYZniVmYKtberNF1aNIcPEbkcdwgLRt0jUvb0/5mymHEqhPsZZNkyJ7SYuLTQq8/8hAB4o5zwu1bpfIdHtBjAA+ib3rizxInpzap/QEVCS3FLajVjhI77z0BK3LvH/YoauVnK6DHtuyL2hW2X08D/qmDgF9wZqMsBowfU3njLaGdmym/drS8V9mk/RJ0longvDRnkqq19HQLyYCAV4Hon5Oh4VFpXzrjI6pk5udvJ7wEwvWDpwHXTLMoHwkdA2wuSuLV20o9dLV7aixI0CTAhVeXbBurd0+1MIvzijTTIYRjE3LBXm4P40AaIOyU7hmYbBRT6HoRx1AXGiMtvpbJ9DK8ywsMIJ529uTffcqDvY8P2ZR3Gwdhni1FLA3gNpD1G5sjLssoy1ZI5A8xfYPUfjiP4aGJZxwonnbPGg8wv2IL168Z38nVo4rbPrJ4KemGQ+ra/ahPHCa9XOWDsByOI92phuU9Vpmk28PW1Yhz0NShi0T9ZfhxgtVQXF9eCmkSpXxMk3MyjuU1MF/2jSFKmwL8YsumdNecLQ0ZTBBc5p+OaeM0nyyAPa6q0PKUbqsyjw3jF9LtrPkSGS4RArnxW3vJ61iokzT+PYqgLLt5BHXSG0EGlooEJOBuipvchCUxd+eIqpgRAcFZ+Ko+R3Kz1WdELMDMy/BsVLTkTSwFVdPM+TaCwlOBdXCTqEdvTv4hxPsd7MwzL8NTTiyGGDxYDT9Wf2UdsqAGwgElPNMRZ3qJruRZycIO7AsX9ysnw0prP7fxP/8fHxYmaopD+/8tz/5zUsGCMGf9S3bA3474OOarCeV6Z1vg+RP/8cyXZukVCubbxj9gz+UtXUpFex5xF4p98m0mLM0IpJSnVQmLhESeKnuU6yUR9zMj3JV1D0708ZvB99qqeJ9/1S8N0vNTkd7IkUA3G86FODnFPN9+7W7fuRIbBFciKFyFVbIeiHYDi7aGf6UmiNEXCAHoduHA8GGB/CwobvppopWSfjpUBEAhF54DKs4QVCPHWp+CoBEFZhP6+q8HLrvCTJGU7rTTvhiyi/Jm2mNfPWmWmBWN2ftHXqDSTzlKx/SzWZR+fpjFjjlXKWeM+pb9MlTQcHSHvnspCKjx7SK9VmQSz79rGzxwtxWh3yi/zQRu5JDjzdDIXampHUuqJ7BcfKnP/gVJyJ3Cva8UL+yrNYkkrzS7NVPqgHOHfAy93HwWN1jI0ygkGx0vjC54psKRYyi9kobZKw3PMdg9qJJwDWhQ1wcsruo1ME5Mxw2rzOYXkdPDy5VW0nFTJ/u2fzMr9i38Ee8iwP2CerhyuiTYqGoPTQgciJ4+sh37JGXlW6FfUy/sLuNH3b+wRN00+aQgNDjGbBqxe/TEKk3yDU+qOC3Q3q6B8GvPXY7+XNk9p7sSdzZLaiU8n+TyQlQc5SnVm0B9PHUJjv8cMSfgBYGTuvgBBFjLs6JVpeaQWjrY+Ruda50uNTtT4owdWSMt9cvwbkR/5VBCr6mJiD8dTGx1+W2oXgItH/a3AMe4iD5OHrQS5VMVy6WhVGmPXqCGLT6qsJApmp4rTVYJK9Ul2PZmBX38YvFBFw6SbNazU4ZCOu5yRZpBIeZHUb0Ep+gT1KwlLHP9p7silOez33uaNLo6NsEjmBKzK7Dcu7VT+p4mD0OyjqTNnux1quue8cE4a98KG5TpkeaRdyDVeTi/HDko1YPMpfMqxWrltyJiyyV5C92ZdTiqq0ZETGiVkW0QNfSUpgRadabJ4wYlWoxI6/mbjS0Ax4akgPm16T8LQTJnAP3/+2pHJpxiYXQ+lLcJnpeJ/DjcqcBAXli1oqW/O5OuQoSB1hCHzy+K8eCikpbv+zPZ21qAmjy6q+e1LIx2FenTSBfJAu2ts62pWPW5QV0iQiQtAQ1NSVSsdmoAQM1wSQmTmyiriCOeFhbUFXvv55S8zX25uHspEmSsGolMBb+XyL2UdaHkVvyt7cpmXft4DyX4TU7+bKDNEzXVsTHbvawdnsu+UZ6lVMRtBUeNQu1CtKBswNlLpkE39s0E/A05vaaLQSUdYTx3NIYSkaLVJ7vrcreY5Lk82ti8ezXTBE06rN96n3+e38svIvLseL+LaJ5TsENTmz3+olu7vlz3ij3NxVPMWMp8fJ8WycM4EruAtG+lNCKvWThP/fhs7vq79v4bnGIT3nFv1L/b8M8w9lYeZ4atfM8+r85fQLM7bLj0cWqenZMk9f92pmQx2/t0E76cVDBCLCzwLN0FkVbGx2xoHXggbSBk70ynujeq/QbV+k2IsEctSDhmXaL4tsS52Oq8TYq71tM9++5f1sJ3af/y9iKHh1smGqS0u+iecwKMuDLbzLnLKzcopcZTe7Gh+cXSL7CeXExSDg7tZUEXOj9i9bFol51SkEmdlmWgqasgL6jtJ00tgjcqU4dLtaAV2xptkPyXi+8bS5izoAFFMGBRvqnRXfzzjYKklrp+dRMDjGEREB+jggPcbhV+utxIu7h6gT3q1tBSRf9phgsbuo579fa6Z229EUE56f+7CMcFa2scDiTNn6CWsnOhejR6nmnJ15k5a9Z2D38OXk9S2J/hzYD8CURONXKmej3twzvzWqyYN+Bstky8KeYJKCzZ+o3SA0dOz06yrPRpYFm2dWjF7h3JtmmyRKfyL1wBq5/1dC0yqcDNGVSJTF8F3+nlO11mHw0dFJpgAcOucJKWwxjtOruL93tydXj6hKcCt3uWdMjQ1KkYO2toYNQojH3Vu9vz+xYxw/WIXsoO/Nz8FhGkyn2waf7AxrjfmL9Pk+D2sIJc+7W14/s3cPSPor9XsKtr9En69T7+tf8W1Pnn/tkPRHQMgNM0O0NK/UBhW46q+xRwtazXAkP6YN1vd5HXuWqzVEk5uo8Jo09RJWZkxLquMkqqagPha/pf6oz3SKNpV3aXKMvwJXhpXtfRt/jDgEVSnQrHsxqbvt1vngnYwwZabg35+9UHHgBTpyELls06H7BiKT5Cd4n3kIeNTAvq0n50d5Rw+u+lYL0tzFpRklawtidAWxZk4xBXLBFA2aXH2FuG4bbyvmV/a9dpljqCZ86kH3Il+K0L/EcUO/OTet2zUgVn9RG9dUJQQZxwm7LFt2XtuLDXG/sRddRJHPOdOFc499ktXQhYRbM/IbYupxkDRD39NUAO7Oh/aegm4iL+SML9qd3u91k3GbOYQX+GRvX3cTNRFZgrhUWIvZfAL+6w+OnjewWNrmQDeTmyGYw/k6hiugluG5JWAH3gzB8RAt5VVvqdDJQgj+xPuQT2/0hq2hLfeQRL7ryipHa7Ob7ifrHb37pB34N5thMQJosFOevMF5QMF3TglDs8e6wI1s3+JElzCdtqeNB04TwwH3gUWNFQn/cpFrGVnCBK7DV5PD9b4p163OtyS/cM+3ERJueShhE8X/POXZfot+eczOlGRjH4ho04Swk6rHfxjReHFo7nagw6VPj/M1O36Rouz7HjknaiDV69t/Y0BVb18lBE7Vz84yVb7yk6nEi0g5p4zGn+8dZJ2IsnmP6WnMjdcranJRI+pW4LV80rsv48rK9dpke90qLbipvNOtz0DH+iSIa13dRZi7wyMwUyiR4U1Gxll1icmR/d0bjX4vqgrAZ5L/pnaHI8r0UYF3EHCvIhI2qLLbLXkWwc8uElPm07FAFKrMIzDR1IK7lFnVUKlenw2oyOfRi6ND5C+V0sq1o9haz1lsgmURHRn+HlfOvsRqLQm4mFfUhDGNM1dB4BtPLGzesMkCTM9CXoRAiZ0Yg9Q/i5HHpP1rWJjsoIAMuPp96IfFU9UjV5i5UNtWRO71o34pyfy8524gCXiCcQWueCoCn9sgxeYvy7AtmpeW5xZRQujpH0/MckSOixCqF0knlZ9ZmqpGesMZGVGliIpJkkR6j1ktVYg+EkVq5FNdfEuy5D1LP9LD/4HZuT9fhYaXRc5r0pAvJf/FNuVsvSzE38MeMrtnPtUXseOqUQWpNx/8h6n1K90/mqHVSlAMqt7W52kWPozquEvgMgZhhhuozEmxXeVHs3UBzHFWE60gJwBHNbk/v/YPfOH3Q9O/+c/7pq/TNF9ubv5o8lejlI9hnv15wVqE8iCaBXKRgY8Nc69vy+NRVwlhB2lMxiQSGZlRs/K187ZMQRiQeCjLZDFH7smE1sh1EHcdx9OKxU96hwynWdkzF6/PT80oi/OoJEdBrt0I+Ghp+p9eU4zowKBaRecU1tcJ1TubpFCvkdvGdwQjTyVsFLN56B87quSrrlfCnuukJRqMlSce9usaAyx8zo5hHjpj5xrTxRYEXizhjat5MVbD0ybe3qFij7CqwNo+pQ3yVP8WCfp94YE7lnZ0j3amV85SqZjlaju4+19CHbfP5J9Vd8ajoIa5thX7Bnjd/TP6T4JAW5MreeOPr8hdRdAj9Wl5rNN/nqCBmwLSqiGzwcjXrW74mV1joKBMzkJcuzJYmIonJMcIZCifi0cjyQJ4rBDkeGrTlqDYzQfxK0XkLz5CqnJIdVjocfpProIhKkVH1wrQzv8PNpz3b2HovsqYzfxiiKeIT2jED6H0YmpLWjaDXW5k3H2CT8ST78iIYzwrwRhpkRAuliJ3EruUrHftplPuY7l4FJRCyiNgu0Zpsz4sPXFlZQf8Yv6Y5PQSgxBgfm9n4oHQlGqntz1UYDwfSxu9QfaC8TU9mLsR6qKl65HgoA9Rap5ABctC53l1aDo5CjToo1/akB0RqDuJp1AmNYB9EiY7FURrEONBlm5nIApFUTlc9eR61aa/G2xY8Km90+Kpw7YWcKzF362eKbNh1n8nfd+f784q6OxJ3iUAt0FPM/ceb9s4JDkNqI09V2VO5OTGzR0dLHjI9Lj66UcRc8jpAzPArJ1QNvhH2T/ZODBJyaYRTB6nzph+v3GlDS0EnLxpdRwZZctCn7kC/AU0BzeqEIpG2HDnR2GUoZXca7YuR6qG4Kf3wUfNn1ZFzFUxiStoc8q//agtp6hnjgdDlmGlNxeUATIWaijqW0UuGMPhu+mlj54y8Uu0rpZYGVlSWkvyMb+XO1OQhRyQZwXQW1+7q0K/jhvnA/8rTPaaWudz85vMsR1eknNeOtzemwNNBrhve8Zl9PN/yAr/wHDTwbRazQc5zZCBVq+KL80PeOiS8521gVmb59gZhEElqxMZOJO0p67ri3ydMH2a4jO4tYXb6kuHzqyhD5flXSR509JGUkYGpJk2Hp+RHSniiub1Cbu/usd+kSELZ1GtZubvfXmRq1f9ov2PPlIAbzyKVaSA9IzPqkvgWvDSo26oca+gS7/wm+yrgSyPk65ov6dhsh89TWXY/Jdjk2spxbfXpuZYISyjU1EsbNHpr/rmsGQ8O+myeqY49rPeKVXrGsRU3M4gSZi1TnAn5Xn5hk0fJ0RqEz10Vt4zPOYKwPQoRt6hYp9HX7B+9gv2gzqj2TWdJXNASEXSCTqjnjBLCb22oTXmkYgzQ3nNKszAaYNjqCpuOu4QRoqUWzjLrlsE4siDVNuUQppgpfEn5nbJBs5plSnxvxR5ANxsd9BSCbCxZ/FWZgK9Od9IF+QlOaoKs0cbCF47dg4jl8fWrZ1qy5x2iyoeOc3Ym/noXS94Io+FwULqpuFjKN522RJB/zZZLN6/bT/dW1EcxMn4Z+LOQ3RnJZ7KunhYMerLQ7WapsgJLGGebnPkUbhiO5g0XOPE27F9GgVZpjp2/dSr30aC+E1p4JZu0CLtH+0kyw7Edytn4tngLSHIUixTPq06IIm79WRTD5QRzIaUeC8HnW3Kx4KI5/heaDULsOXeiAz1EoBSJ3mtyNlAjNpBsqsgMlGeOiV8E+eVjXYXiDrWWsORtsMGjHGZymVVZYinaheZjFc/fqY1j42GtHCyxPdeOvrkeSUkyqryig+pgs6WnhHJT/OTsWjKAoNbAHyTKGPPz+Q1fxgFOJnRvv/tOP/hsvSrA1zKzrFCsSVq+61yFB+OtoeclI6bzMQRaZhI3mJmPmq+iJQxBjLEvyxxJWsxyoGPWabLFFLgtGazI04WkBStOu9Ro2MSfx6tYza6Q7Y6uLhN7WkoeltihL9Vi0DOdi144TM1jjtmf/57IIikZaEHeHDa6MC+t0SZe4CBUXim4uVrWpSTGn2mjfI9bOUy6K+thQXnmK+45ycYYwBXObpxxXn+1oF7ZlKrG0B+lZweXt2SDxEJ7KHq2w/+FPFo/5TGC4Qq2wc0ZYFa1/9QjZMQIRIl3jJdwCQUtsUtJxJLSL7nCYLY9Wh0d1Inlx44jJxquxcH32glABN9jZOwGR65vJ86ZaDz0a+198sXcKDNx2qnEL1LEfHNpNzC/3aPR58z9fZHwXeRN+xB9WLXhSyu/KQkfCAtpFg5hT2+AwGWb374kuvuM78gMDjM7ZHpG8t8m/7RdaXXgv71WYvuNi55hd9qWx3Ozk8QUKnn502SZwc2MDbxcIrhf+I6FGbfKlCGI8r/qwbpznsvN9x7tEGwvtMyS3mc9yQxhJphKpU2urO5QY7aUUCgGMI2fkMD0Up+wjJ+QI0V2rLnGzzprGrnUUFGPSUUtpk/vUVeLoLYmvNNet53blnZDCeoaAfN2dWHNyYgK46ockM6+K8zh4OBOWjaXhW5jY3NuR/TmkNYz0DNq11gHCv0hfwf9vDtdVKodR8+guwkmExbkK2MEtRji6UhQ5jVEuYkX7ylXi/uz2FCwC4cwDmOj/L4o4QUB79sm3JKq7wnWVKk9+WJBraol+8zPdVk2ek437p9q5eNPr0C0lAxeIpyJ+H/nqsTKEjJ+u2TlTiT83nYcTsSMHdiF9qams+AiW3HlpH1ekZ3DWzfg9bxYyvNJEU5th/8W12qt+AHTzDP3kNgyYrupXv0LOLKU1am+iMiIuUXT9eeBml+WBR1CKTAgdjyHRr/SJbjkqQvfNtBCUkbAcypzf13xYZhNhJW2VQDw7ZMfnIeQwqhL8S9gBBggKFhVYdCm+OyDUhJKlHOENOUaytb8GFoWSTrLm3rt9vAQvxEWeJnnf+uW5ybKccCti354+/j+ujF/3frthfFMT0ZSLrT+AeuwBpNSJ73WcGC3LMrbIa3L/B90G7v7cRU09HAnIw3fNMKDyWO1+JCwjNL2NTOZee089Y/iHUKx/rs8VmhT3iI/Sg//b/V0jgVsIt0jM3gvMwYYiDBwbOjc7AfGJsBbJ2GNfLB3nutYHudLHvJutqhJJ1mEdpUIiuC1ULCvqxs960OumoqKNHsw/CnraBTfehd1XbjdIxb8w/dmGO+vFQWnc4oatSa3YTyzToL5xRpaOUS84sBmlTSpWI22XSFaTmKiqDBgvSyCqJa4+dgQdgfcI+4nR+G0Q9gbvUDnZCqFw2iYlLc0nYBhr9FpVOEvMbZc2zJRHn+QXLhvGbSndW3DSEDkN2bRoc6Aixr3CsqYa1nXx/qRsEtqXZM7lkmGHPl1Tn7TD3W/3H8FlW0y5ctBZSu432Era4kcsIyi5dt3TT/EYIfaO4fcX/bxFcvYaPuBwZeVgDu3ou/7rGW/qSwGGBB+rmtHCJC7QI8Mym427fgu5xnMRcy8EKYnsIkvutR+eohfBc2xWnpCGBYfcRBRxZCrqdOatL64eh9fG/gRWpOtgON+3DXBWneMXplXF1SEDCjcB/ycFzPafKprwS2xLKtclOYPXrjlaTG/7EQMUNyaOo1rNAD/JWu0U38X57HtFiVAtYIC8QqYWIucr/ybAHHRTh6BAVKIoNpQrfUBx4nkT4tfcutIPwXVmGkVPiicEXOYTaOL58X0Sq9hnVuAedaGoCMAj9hLzO0dF+gW4nrOyAJTQV4VHf0dsd7f1+DjObEf79LOMQhE/q5UoTDHQ4PRZkQUBn1tH0pB0A9JniGISL3Uj+EY0KuODcdmlcawbF93KBvSYZHtCUHCeOxvzlLN+hiUEITUb5n7dk7ZTWJZkNtdkej6XCTGbfj3M/Qb0MpWWbd0MF0A4ao+bMgBU7qYT1X+tLQkvzKvLWK4GRn1Lamzc8qgb32/CMV1MnSKOxPw4F1YNJFxld8c/IbZ4Sj8udz4ymx9LF/p3iL4ivplopgDpWQRGDouV5I95BHvGNYwfccPxr0k2xMIYqzlZe4WYj07F7x44EyzwcEKVivEo+Eqgxdus23+tz7LP7QVCVqrC04MfXNIeQu4l2ks4FkjxkOXCy2oZ8MAea2rIVNOBeMM4odqIWPkwdUjroCzGbjbSe45R+l8NscmUE0DQcwTYwT/8pushqqAOlLR6gTgY3mCMZhzpwG/1SRkMzfD0Pfjyc8CQ0+jZoiS8ympZdJKL2/jMwWJOMEpQQJfrirAi1yeeXUqIzG1q5enwVAOu4XfbX0s698v+tfra+W3qxhxCWUMlYuoT1gGK5WUeR3n3EDCBRBuPRW5i2QA9/g5Z7T6uvTbSWIXjFU9zlwSJ6503Xb7thGw2oQ20kBNibdEORgO7GtLBmuS2dDW8MjbWLwoVLDcCsn+ezcpcx0+AXi9gvv7DDqSMFFTgNdVmEmH2cEFsyeQNVcThKYS9WoiS/GcVPhxElDsqqIHtUfkz+9cL9M79qhfnxdpT0rB73HhX16UZ5SN94FacKWJERqhfT5H8rs0Z51yVltN0/nezcOS9jkd1vvop+9MqzBJtm1lmRZKf3Oo9fTimP6+usLcpaGvfEp2FRiW4iTHlunxrHvTd+3i5N03lKTEd2cvLC5CdlRBnPLtxSvkTMVN+AIRpjMOrbxxWPHRj9hkgyU4z5rjkG28NbLlPkOF2sSE3BQI6eoxdnUYpqBRDuy/VsO5hnLUz/7HPx+fvlcfX85ScsWXktU0eLWgmgOq6NoRNcyL9MtWNVTU8XyK1Djb1qn3F6TfCJXtuRQhsDlp7KrPbhbhZtVtVwjNR56Z66DlwAoS7LxaFVsi7qICAOPOv7cqLea/4i2XSrObxlY90okKc8fXkx38XobSUo6VFH59+ebHTvG6e4I/bn9cIVil2TWenm5Pa8xNArbdxdy1TLmzJMi8lcEOYpSHkABjIhDagy7jQrowq5N6wqMvdBa3WJprJSmjVgkuAzmJ7/DmRcQgWir/8rNwgCqWGEcv4LtuZiu+3I+o8r0eBw9kSpOgNRCaFYg9mMs2XjMcsh1h/t8irDeFpE1CltMWpHpx9jY1yNyXLGq2j/O9SaNQcdMYqGFdhe/WIthB9fZ8uCCKlYi4eBAu3Oa+9BQjU0EhD/k298R3h7MC8QsQTkIxQU7zaWZGNCHu51fY2UoFb8B6s+RJDlACH/+vFpdx5jIQ+IdFsSQjCrN8LHL0vSdnrG9Njt4kGlraWBXLAzdPLvIQlWu04U5UOwhpu9Nhy6gQvd9C500R3oVZEpE1mLUSvXWd3kx7EeoFWa8Fwc/qmFzWd2ByfPGFLRf+AgD8pw/Dub8U7AGqtn+zXu1g/Pt+G9hRQ03jRY7ObwLrHnNd0X/zndmC0o6/0dKdg8xygUbo3VNYwDLPDpE4OoPVBzatAtanNzlDEz59ellVRuD6LvNAeivwkxWYbxq+hBVJk+Z/im3PXOYUAwHQ0egt27q10xfU5OwmY3/FhnGUx25LLo9wszu7twAfDTaM2U+TDNNjYRBtBX4q0cVM1npqnS7qPdC4I7eJVeWKZV4mzM5/Kl4hhpVhN82ju/yWEOIWHdFLFDaT0lFEfVgdPooQaCskZZUfxsdl89u4U81c22Wb8Ud+c41t0n/yjglP0C6w4TPzJQkDeCvpdXN+QP0fd/wj+2LtzCWhlyWy/pzqg8h+8GdcUpvz2ahTC0LalSunx27dyERMzedtAQaySteYrUXAis6SNnO8Fyc6/bYyvDv4L2IflOnwSf9kfHLfPBDACPbRtZdDhKh1EPXfkPk2kn/M9G7Rx8nSPUePiwg7maOm818rVo58PF2+niIZfqe6hAQWpB4OzGdFXJOWZd5jTFEVs1R8HDbqCP4x81pddoMNzAT4aSnnxAQkR/HTwQ7cu5D7lgwFpwCQphe1A5twV2y4q3YVu0NVzkaWb4lceTFPnVpGcyrcvAVCUIzZpGhXsaJjY6uN8OLkzvxBNYfEKKbjKvTj6i14zJg3qnHfIvj66uFpUS9k6AeipYNWjsaCPuSLJqgvbizWMiDELjYlN0OkZJ6VSh+MvYYZYg8iCX4OTz3wP83SJceqsgxySmvTkuJpx93zkhVARqwFO0D9pIy/ciHdqCZqr3w8bRwd4pRje6yaiq4eGKgX2YbpH5JvZw9SL1UhhcfHxqvdzlTceq1zRHV8XKedv0GeB9npFeuQIqjps7+0lr8ylTpeXZkV/IoixmZLWGlTCyUlkfkkFCJ/5WWWItDYUvid1mP3w4Vw8AhR1IkUAr6DKAhrR8p06RablgnQ9zwdmCgQtnbQhwIdX/H7zwhnJ2Cy77E99ipBiTgg5x1uhjnyz3roSWqL4742JZk3P9ViCGly8b30QySCV04ni7YOaPOQ1cXoB7faPHy9PYs8LCQnoWgS7BP+aZKDi9ndpww8I14vQWwuDIcncjDPTbom5mrEkGX+1Mc9jEvrSEJDfT+ShhZR45Zols91K/fg0tcICj+sYAVJb/AwjorUd+XtzTlTP5Io+0i/ZO+/fkyYCqvQbKikOCUaOolNTAveDpsm8uiOb3z5y0ubbJbdFsKCkPYSO3V77NjTIvZL0Hj0EZ/et5hEp6BDjInja5nUj56VYESEtJpi608C1Sf4ssnvLvtNkCCEG/4G+VHfNjt4us1OguKyYV8y0OyLiziYXQeQGhSuH8UpgVzOMvG69ermOYshN+2uHgqKvKUjqnHSc/68UfPjr/U/HxmWbIvCBkGutKzI40EPPu0FghWOxW4yjSfl1mdN4g/rF8z8fTMD/fcqNOwA23kg58Na1/lF+nCg5usOA+RZbGrnu3REfYqXAAJ3PFssq6nKZ/aW3hdvh8cZo/vyVnuUD+5b7EwsIvPvV1vJP5/cDlT7jKMF57zKR/DRMOmM6k2U+J+vNBznoDE+/cqG1j1z4ZtZ+awWcncMMhR2z2KAyVjW/krY/NTWgvVT6H06wZTqPj5gm9fLYwFXnSBlWmmQhOdOGoqfI48ZV6OORbNoYsucjdZAmkvGrQOj2jHBIvpMU6QGtyyZ0JydJ4VYZWnaCg+as9WBpMesJYJWM0tOcfrtJcQNnI+cx2FOt4k8Zs8I7PGntses4+kMiRKhntUtB09fRESQ9YsksCnWjpJILZmX0o7r3oJeg6+TezxlKnWJPPLBQ+qFzC6n8AsHYpIf5Ocqu480Y35vTTruF20aiDn63b4OGQy5l5OAPfMk4FNVUYThqeLlJacAB/sPTqAn0LafJPqscBJ0QuEkyE/DRYDc/SSBxuaKlk2SWPLeoEvROgkVtw0q+XNQn+8GkTN97kFXXGgFzyp7jE4x158v54DPkcH7e4wGjSI7DvLFLsFc4E+8tcY/6jGgXz4BZBE8BmLkfeQERm7oaQyb0ENgCvz8WbxK3bd5DTYkdIi/7py+YEqf9Ebj47RamkHofoSxTHKS+vP+n4Svqfe08AyzF1BlK6DHe+4wxoNwOi8FPEOPXD8s1kTNUYNrZq9vWw69wSzjy5exLxlnmRbmoUR5AM4qwtsUPdRA4SyPRzBSDQsJiXOSJ+LP/rAFqxNDRdadJRFSpqo257QwmSjl+scx0HP3ecnJmPzW+D1nUk/rhTBpreIOJUUS5DrM0eQQwnM87lvGjpV+eQYt6T2qo5gG4OHPV78Ocq1+Xg3EHxaNR51sCcWqfG0Nxt8cj064y0zYE7ZI3YQpA12RrDGdxilQkRnkRql3wv3vODUv0GsP2vvOTqPJlCAjM8/L+8ZBui1SImFhnzA2nx9MwX5qupmemsLsSPaEQJHct0/myb1Tk2Fd/UC1PLGOWSqZ2sr9eVe/as/618F8RAff9H1Dwraik/6KuVqPTuXr3p/eJAyaJa7fbe9vWSLmr2Qkrw8Jxh+vBr5/25JZ+EWSu0DCrfAOy8mHDdCTrcvBeXkBIJbm/Jl2CTDh5XQfIkPaY2EUTvqkJGdWmVcBGn5pIuq8c5Dgz2dsO6jHjlYJeripmuV61ea04HzamucXZ4+HsVLxu+OsVBFHMczIbKXkHDLrFDqkoAAaKncWUvFmGYXCasf7Hb3SShSrXMm52gRayoDr7jnIELtzc2HOkjlqgqb0Tip0z5GS54uVqnzoSavGMyFNxFNa4RtS/fAkx/XJT8nAfv5WPd+1GwML8OosNTy38GQChd5PmGgQyl87AhaxSXpX+zdmJuFMGgsNSaeNwghpTjDAPQ8Mw62ldMJEV25cg/A83DFx1944moLdyNmCCi5j7nz+z03FsqIIVZhtYiXID3YcBTGySkyW8zXWhmjzRbKdwpiy4oBqGTYNfBITl1VGvaygUWn2/u0jjFLnfc60Jw/O6bmRN3wK/sCrSfgytnvsFy00KQT7Vu3ywEy1oQ0LT5wMt8zvMb2fyVmVJltB3U0bGNJFd7KEzwjjMK/5WRj/8oPXv5GMicDh4CAv3H0I5bKM3CUKilWpFba+uMvfJdjhdnhx/JtvxG7bjbfym64Ni8It+GYcsFfRrjIqbClIl4Ok/Ole0F3o85T2rIdCfWX31PoHaKI5y77NA/rmsXw6e3WaR+c1SmZpuAzTx9KEcm2JTKysYSgRn4kxuSq9d9jScP20F8k1sPqMS0jGLGu00DlSvkhvpn8mAWgN6fq4jLWoir1rUyRvgVJN9OphTayoh1kf63jjcaiZ9vNldk+pX+ms+WlSUYt5t2zCSUVtSlvG+QnYMu7otC6lnnN/QIbhzJAG2Ke4kB6wStS5pHSoMg03GknWY4B81+WfVx0k82zuifGBJBn14Om0mdNggU/QyAgDNSn1X7RVGl/5JnC2D/tRGD88fClWy/kfPrh0w/XdGeLli5Lo11igvuY9APvxx/8aspGbvXtkc6Ncsa0a5tiNnf7S27DckNpbxkvHZo0cjJQnrIWoJbRuJXpLxL2Auk785WywsG8rGorZutoOmskdN7MtkE+hXhv3GpYzD83LEtyzsfoZ2cQwA2Djjz4K49wsh6HUFtVAn8gZm2VeJBdV2PzBjIQs6KbfggKuoctNftra5aTUwcjNjtnWDFym7Es4YyjHffzv6kbTnYi5qA1ZQ2N/Hxo+sTtnb7865duOYuX6dzKlNcu/k6v/mUDPcUOHisKgrHYVZF8OGxhcspBsIxyaeswaqGYuWClS0/BxPn2xPGeDvyN89EW/JNOhx4E958f2V35CFVSYQd1vEwVF230CkJM1d6+ka2sSKkd5bYWPfvCl782FikWTPPambfRuK+/bi90tGb1gvF4jj5syRYZ3sx9u5SwqzNQ3SF7840fWgAjH+S3R+CcVGbzhHH7C0u7WrR0MJ/1qHORtG9jMSX7/higNqm4cpZ424abomHP9AVsaJQCxrjTYgZ0bVW1nXxL/7uV2z4sX1WWHVgsHnfH2FdQXVSWPON0sq8d7wpN0/3yYE9o16yxvVZIo2/PtXPdLAuTH5VPEvwfCveeb+juXnNkr0or+NsanJhoCfQTJYHKUnl1wbz1kud0wQEgDyAOG7UNs21DgO0tO7FQTyAKDopuNgn3tAgRa7ky0HcsQPG7dTWLiluqlrZ8jivVKEUmjxHsLEnxeSSEsql7qCFz/NFcwF5ndmT17vJ7kzlNf2Q4csNVHKD/6jDTYs1P69qREDc9XnMTWLidHIt4vn/PJL16E/Lvvu7paZI6c+cXziU8Wh/fszPX+E8NfrI7sawL4lnJ6YuKMrFfeDttYF6u/XPlFvGW81iWJhC4BvuVUlVtbDSDTZctHNBCoNuOreNpdhQYltmZZ8wWucoSnxuHZ9U5kbApcW3M8H2hlXmpfb2WJ6E96wodNDW79v5nuQxFqmmhyioLqEpGYN8YNyD+1mhHW55UV53eRQvVylX2bf/O3B9Wx2/H8DsFT1jJBUGeOn/+053dP9hS0K1YITCMoLm43JfPcpXOB1gIoSVlplWcHjartSSxf6j155LaZGPFFZPidVsBKFSUV0IqRubyUDjkc5rb89G+XRMwhPvutWkLbmazZiQLJNiGkEwUqnM1a5W7Pjse6Anei/tvEcJOIhFJlilOD/jYNn9n82RYEh6T5XM9XWzcW02307Xxow45rzY5mO+TPzOiOGb15Xv8PSCoNm43gpcE41HpmIv6w3NJJ43OYu3SM60rPwXdjdouAS5MxSQGEdOWeU+arzJNwVjvHR3Qc6+2BxXT02xuT7jBFZsoaoeB4W+FEfW9M3S9/d1Q1VgUBB0YU/HB+Vr01JPcQcjrMQ1uu1nk9uoE7FesS5WR0MDI4ZuNEt+4HBcS0IdSccKl+nYLX1AYgeEdK+NLjCUpt+jnE9inMHD81kOF3iypsjKr7MA6kX6dBBnSdOzRlmY26oTeq/cTKk7uq+4HDxzFdzmZkBOR6di5Gf9MeGYGQFKZM91eGhzDcc9tgKsw5wSdM6u9b3ATNSdjneAMDTlQSV4UIBlNnONEv+iap/2XiLb9QMVu/aBipCOHNnZ3WHFgbzYNHvdVBom9NRjDqGz1DJYt0+/KzVjS68oWmXqnYGdFmJxl8pmmakURcc4K1mKqgP0S5eVq3I8d5Z82hCFvm0MmVUuHYRn6Yinq/rmcuMfX1UJhMURNdUcYOSne/Kguz0r/Su4ddJ3tEBho7G2SScDMahZ9lUZfxTsgqYSt9TzwRICuY/VxO+N91eO0VK3hYjHfmlTo8ylRfDgUo2UR6SjyCpAIZDFeTOBVbPp1HaNnMHpW5h70oFNuWpZ9lYkdMjmJfm7HleQvIk9qd+sYG+WxNC93nrCByY4PLcneuwF2lvnUh22EpHU65E442RjlQKvX12GHsdX8TrR2cJlBOszmqq5uLwOzkFnkC6lQgrMT9Nz2Cw8/ZcygQP6VG7d8qLuXMrmaY1RRiddGXM6RlapXHl9RNr4vDD6gXREygEEmelqDBobHnRWIjck0vWGv7fOM8IDxcuim6w21Xk8DCvouBQ7qp7huX2WLdj2ZCP1P4xTTv6by1CwTXYe7nhbLYflilaV12nHQCtu8ZSsl0oXN2Yb6ghgoazC75E8Hp40nG6blNlQVuA0Smsa3lK0UJnXvNU5zHLA5GGRHpvWupY55F7bVckddgy+LQCS+R39ih67gWUM/BZMlXFM8ZnosH2T1lSMbFinjHrNwgSzIMwI9bq11/x7/ncxIsgbZlvL9U4AX+mV0fnBH5vU9+yiifzFkdQtwVsQUt5B6mrTBxyBDkJzdNy8theeVoNimgXzARKVjDHE9HRyqXBBJKms1NR2AHopJV0v5nnY9nM8oL7epMGRM0GQHyOWnXza3qg8D3xtGun7a4egrT8oGatlZmVlYBX38hpCxNIs6scVY/9sM3YQcdp/uGP9j3dYi3tJmI8AQ/m1H7zdPhsYqyDBpOLhsWCY+YaMeZu3k2vQxTwqXCMFfJJEmJZzuNiBT9TVTmlIV6USnJzWL5ciUj7+kWn13MvcgLRR+t0sL8oB+fHkH1Lkmyb0JaJaJnFzXD6DC/AHF+A9Ebcde9fCyQkpX8ndQ4rdcqpnJRZcX+FiHvywvi9CiSMW1me9pxSqzOqmeB1ZPGvtOTcIgve5RF+t4fUBP3H1dRD5JIquwPXUzD1OC0UjW61spwk09qb9fcXZIuFFQgAaOsuwDZtw6vsCglXCNymy/SKX2XS+HkmOagSzIc8m3pXL79s+bTBehdfmBa6nAMgMrrU6V7TIsAmfL0HhtBlrY9ZjtzN1II+fIaDvrFJfU4Ce0DwXfxxPfjWrxiVLGfJiUgG3d8xfgRaF/0DXlVDuZR0O44XpUpnov5JlLAveZV3ff9OCx402OzLJ/1E76kJGGxVSFk0KzT76thbnpyVabScxKQFc8J1EGc2lw+t9J3NW7jUNQT/WhT1Rhm88j+ckzB13WGXHf0wdV0TaGpSW7qH9eiHj88hQCYGC+YQEgVDMNVcimeEoeACIRXGil4WRvFpMSTnKp8i6m0w1ILLVuw4klX6VpyGgSiaX7fJrwHbtlgPh2bPt778lO3q9DcDcs68NyQItG/S1Wxc5ZrMzKHRH8VCFB8eKxYju1+16bseGkmr/6afNKQeb3SBWcWLn/1ksznYMJoR31kcNjNjY76thLNh540YcTrm4Ip6S30n5KHzkznfdDxVM/ldysQeU6UQw6KUtT3ZVHA+jlC8tOAsKlHN8CC/XTnaiIfW06mB+UIgP7vZjDJK6+6WQLLpt0ZRqrjiKh42jgJsTLb9zr53STgImCSBmCJYP9mrArS4HpCaVlQpvKV1pdaAyXyiMIEzRO8woTHwgu5fY6FJhQvVnMga1+7j+XiTCmCZwB6VR2DPDN2P8V8l3pOit5qllzUJHOyXXra5YLzeF05bTjLvhtIA88kkoBi00uhzRETncONZlZx0GGwcsW4hjR5bELwtpx8pX/dpBDT1dPXEBbHcqq+ineC6aWAbuNF+2vECbsu6bvrG7gMc6TA50mBPOyUL3uZVvVRgPHCSMPt0AuGAxP8KK/AvP0BWjUcJWsW0j8O/UTfzbIcLzkyNFNzgpACe7St5JOWg9K2eqdLbWQNqjLgfbZ/KrAfB/5ucyJWLfCRMqBDBkfaGjAe+MBeSTG2Z1h0Lfmhi48SjGWFHh8hlWZ61EuWncTYU6igY817W/B7CMxDYs8Up8ySZ5SiwCTuJ5IQz5I5jnzMX9/tzE/aXPwNIa07ttea56Xpap5YCpn4HeFfxOoba7Bzdiv+E1Kqk411T8kHXvZNWVnivAsfHZTDdQAzp34LZ5jA0vq9coUKxbVDKHLtMxOc8yqQSbfucTCpY9t37thbD6GCxA28ELqXTlNP2z5RVzESHJG6q240kzwJCHU/WQmKj3rqIwDVzhsBQQcxnYd/BxIk+BARRE+bnKPvcbhObNsgmjm7J4C5qVyYN/eMNZ6SK9SwGQK4vSyxMb9YmmPl/sCyR95oGd4OfDbjtrOw4ZJ8IEFv/dBSof+mqXqi44iRBRADARWeyk2JjHGe2ctY5ZYApTo4JI8sO7cOwxmLSGpyUMZYT+/d9Hr/zhA1fy5REt3qeGSGH/UoshqnJ5so+K2QtHZroai+68FV0EEF+EVEX1vHLf3tEdU0lsVfzDioX4fZ6bb1FU0CICBp6zjZ2vTgbF9zomRvJvwqyyyV4lu6fQbZH4bmBN6uHRYDq8ysjTZyWYKmiiBTIUV7/FpczUASI1VJfEEYvwfewLe5Iad58Ziuc8v2TlcQ8k+pZ1pIJpsQYbTORbgLPEHQuoDT8SNpVTVaA3ftbHVO25jekq8c9JRFtueU3vaMT70bduw/5zuwo6eICuevCK7EpuGP4mv6MkqO54SqjneHFvC7XA6eeq/MGxPLt5hLmpzzUMEnKV5DjkJsXw/LyMJ1O8HVGhDjBuxtirP9xuhP7A0pZwzVhSMkpfoD6mER+zN4oCwZ1pYt6IM82R82sXzHiwDHDOQGc/MKExtxPM69eirSRMzHU5ThBdEagQld2HA3HJwJbk0KL5poxpzQ7qGR0KhPH8+kDfMx9dXloMhMLSng1nNOsIci4W+y9RSdTPJxUqbbmc5fB523QlB5GvCCEnLumMSkfkqy3lLkaW5km70P0DfQaV/VvFkxKE7hHtE1X60gsfBa83TluDauzU7lPxVehBY++WzVXLYKcLyplF/SKPeWuwALLZ2CpAbX6wFm6EOfHfdl24fle+ySRLT+v2YHVuZ10nes8LHMna8Cc9K1oK+KF778JeyOW7u7ZztK/9o0xvwq7v9qYHJSa4G6hJhaq0sIPZgPXgqExVgmECL6ryVwtymLLbBHE+HK6yok00VmOE6rnMFwrq/1bE+OJMxDSVABfiqdYXjLF76GJVPwzBiJI88oxVOMNUyaJV7RlwmemO6TUheolkCwUYT2fUhdTMkkkt3i8rvHToDl1b7zLtcYeSiy0zXFjj4bfDzJded54rK90N2ELkaaNDMHz92kBGCDsuFEHj4XUyJ+rItNS3V1EBlb3gTu53hJOr1axAyqnvTM5HvyOQn99cCs4i9CeALvnCPfBUpoSdyY5PN/mJ38690zBZ+lDCMxM4PVNPp4QzbMTvrBEKDtcdiK/I+MXd+xH325rrnfZqaUj1Lw43mqUonNiqc72S7VQEHbxWCGlWmIkMss2/hVoKHrrW+lBYvdT34fP//FPJ7+sbnE4z1Pb9Dt/wq+wb5cg8ZKh5lSPi2bTQaYqMepEpzPiz3Ri/SzTBpQGt+MRta3BC+kblaxWldk/i7s/9uGazqlGWPADQrrrTvXEYrSU6K/0CA4zSDzLJxY+/InNZmkuQot4eOM5oNLyI/ixsIfdPZ6cBoJ+3k1oaT5HmJYxr69x5fVe0XnOI7oGSN6LU888admD5El3Qwc/meZS7Hy9zDyqZ5gC0+7R/NgAMnUEnQaC2emuBTlqk035QLqVMD0BeSKw3lsUXGXXzucez1vY4KTsSOyUUUKn0YyKYFl/NalpCzKyJzGAmmyNV7F/sDs45x2+sgQKnsk9YsoT3Ulhe3+JcvaMhMiy4+/ZBR52eBH2BBL4K2t8FrWw+XVUck62L2wcyIvofcYPfKdre0O4wC6sMTi8lefqUSfjwPfyXBU6DhlQL+UHdEdQ2UdZWaNo5EkJJi/ZGJU2LK8s7r/XNLHFgHROHoKHe6RAcy19oV2wsWoGTSiyovtB8b5/Jkiuq01OxVsR/7ARmuFpmbi0Lnll5uNKFHHdviiq2LmRM/9WEgGZmp24mAtei2nM2tbxcsIIL36n6sFatkyvYsfkgrhaqaUWOeg/lMtliN3ToYj0Yp0NwExXg24rbzTT79+BTc4v+KPhnVcA8k4MpCMJIcsBy5jyDAyggwkA4lXLGUrXMal6pNXebGw9Rd4oYm+1DuV8wX+hUfpa/r6i9WrGUTarKz2LKGGhwH8WKCo0Y81ub4560Hesrw6VEO0Mc69HnFzjd0MOuXbWfnqhyqwOgVkHtbxnK8akT2917T6VQbiPcKXQygTnuMAaIU70QblAObn3ad/L6dYkm5PP41EFdx++X/XLV2gAC2t6vrVgoxQn6dk9ld0MIX/nUKsJxizDSGQE7884CFGVG2yc9mdxllyO5lONxQyTb2i8mSLWRwyvcRxgF53cCjrLHL2ofcmWH99Qbk7pqGeHIIZKgXi2bdDbUQByJt+HXKqhhcz2Z9F0RhXAKH2bdJUSywaX9ygzH5Tn55FGpS9hkrm3zuPm1VbBrszGgQbIeWV7OvT80UP++2L8xSG+oWfwRwdh/h/w2V3tvUyvcOXg3JeFjxdghNZYP5LFsWpsnhmUpGXUzLkUa8h5rNsvzWr8/Dlrt10350aW4kfvIQbo+GScFjBT2DeQxEMhTkBxnkgw3x/PwmeuAqcRibNPQsI7qAEJoow5dJ/DOZvnzZqVI0up8H5/P8FjMRIYTAeMDfzsmcNB3ihzDExiWq+++JvQ/zPfkVfVW6v/UhJcLWYwNejSSXdwI30UdPd9wsZQZRhUDgucuNslVi5E7jjbY1F54sn9UjoOxyjlBnJDop7g4xxxT+jxnF6ilQD6yWNIuZGrE2QwFme/Tcl+2AtA/Y0cYw6HIPh5oaf7t9nGUNi5BWol69mCyIG+/5O8jUIVrusDyDVWXdV62GohTVduf03vnItsQzs/wzr+AE=")
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
    cdk8s-garage.io/content: object=39e5cf3c874c
  labels:
    cdk8s-garage.io/store: garage
  name: garage-spec-0
  namespace: garage
data:
  entries.jsonl: |
    {"store":{"name":"garage","namespace":"garage","shape":"cluster","region":"garage","server":{"replicationFactor":3,"consistencyMode":"consistent","engine":"lmdb","ports":{"s3":3900,"rpc":3901,"web":3902,"admin":3903},"ipv4Only":false,"metadataFsync":true,"snapshotIntervalSeconds":21600,"tuning":{}},"adminToken":{"name":"garage-admin-token","key":"admin-token","generated":true},"deletionProtection":true,"provisioner":{"schedule":"*/15 * * * *","suspended":false,"timeoutSeconds":600},"acknowledged":[],"services":{"service":{},"adminService":{}},"exposures":[],"tasks":[],"groups":{"storage":{}},"draining":[],"removed":[],"lostNodes":[],"edgeGateways":[],"accessDefaults":{"graceSeconds":604800,"closesDroppedBuckets":true},"rpcSecret":{"name":"garage-rpc-secret","key":"rpc-secret","generated":true}}}
    {"members":{"name":"garage-storage-0","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"members":{"name":"garage-storage-1","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"members":{"name":"garage-storage-2","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"referenceGrants":{"name":"* to shop","namespaces":["shop"],"bucketPrefix":"{namespace}-","maxBytes":214748364800,"selfService":true,"readsNamespaces":true,"contact":"storage@example.com","maxBuckets":10,"maxKeys":10,"allowWebsites":false,"allowAliases":false,"allowSharing":false}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    cdk8s-garage.io/component: spec
    cdk8s-garage.io/store: garage
  name: garage-spec
  namespace: garage
  annotations:
    cdk8s-garage.io/content: object=49caea9761f3
data:
  index.json: |
    {
      "version": 1,
      "revision": "21f7e24ebd57",
      "parts": 1,
      "digest": "723d2cf4445d",
      "program": "e81ba97541b7",
      "workloads": {
        "garage-storage-0": "ef8fbbf28cb0",
        "garage-storage-1": "d001adc12f9a",
        "garage-storage-2": "cff389b4bcd9"
      },
      "templates": {
        "garage-storage-0": "303be10bc846",
        "garage-storage-1": "37c539c9f180",
        "garage-storage-2": "0f8cba083ba0"
      }
    }
---
apiVersion: batch/v1
kind: Job
metadata:
  labels:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/revision: 21f7e24ebd57
  name: garage-provision-21f7e24ebd57
  namespace: garage
  annotations:
    cdk8s-garage.io/content: object=b665ae609c34
spec:
  backoffLimit: 6
  podFailurePolicy:
    rules:
      - action: FailJob
        onExitCodes:
          containerName: provisioner
          operator: In
          values:
            - 2
      - action: Ignore
        onPodConditions:
          - status: "True"
            type: DisruptionTarget
  template:
    metadata:
      labels:
        cdk8s-garage.io/component: provisioner
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/revision: 21f7e24ebd57
    spec:
      containers:
        - command:
            - node
            - --max-semi-space-size=2
            - --max-old-space-size=96
            - /opt/provisioner/provisioner.mjs
          env:
            - name: PROVISIONER_STORE
              value: garage
            - name: PROVISIONER_NAMESPACE
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.namespace
            - name: PROVISIONER_POD
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: PROVISIONER_JOB
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.labels['batch.kubernetes.io/job-name']
            - name: PROVISIONER_NODE
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
            - name: PROVISIONER_REVISION
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.labels['cdk8s-garage.io/revision']
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: provisioner
          resources:
            limits:
              memory: 256Mi
            requests:
              cpu: 50m
              memory: 64Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /opt/provisioner
              name: program
              readOnly: true
      enableServiceLinks: false
      restartPolicy: Never
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      serviceAccountName: garage-provisioner
      volumes:
        - configMap:
            name: garage-provisioner
          name: program
---
apiVersion: batch/v1
kind: CronJob
metadata:
  annotations:
    argocd.argoproj.io/ignore-healthcheck: "true"
    cdk8s-garage.io/content: object=659504a099a3
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  failedJobsHistoryLimit: 1
  jobTemplate:
    metadata:
      labels:
        cdk8s-garage.io/store: garage
    spec:
      activeDeadlineSeconds: 3600
      backoffLimit: 0
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: provisioner
            cdk8s-garage.io/store: garage
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - podAffinityTerm:
                    labelSelector:
                      matchLabels:
                        cdk8s-garage.io/component: member
                        cdk8s-garage.io/store: garage
                        cdk8s-garage.io/tier: storage
                    topologyKey: kubernetes.io/hostname
                  weight: 100
          containers:
            - command:
                - node
                - --max-semi-space-size=2
                - --max-old-space-size=96
                - /opt/provisioner/provisioner.mjs
              env:
                - name: PROVISIONER_STORE
                  value: garage
                - name: PROVISIONER_NAMESPACE
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.namespace
                - name: PROVISIONER_POD
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.name
                - name: PROVISIONER_JOB
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/job-name']
                - name: PROVISIONER_NODE
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: spec.nodeName
                - name: PROVISIONER_REVISION
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['cdk8s-garage.io/revision']
              image: docker.io/library/node:26-alpine
              imagePullPolicy: IfNotPresent
              name: provisioner
              resources:
                limits:
                  memory: 256Mi
                requests:
                  cpu: 50m
                  memory: 64Mi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
                readOnlyRootFilesystem: true
                runAsNonRoot: true
                seccompProfile:
                  type: RuntimeDefault
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - mountPath: /opt/provisioner
                  name: program
                  readOnly: true
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
          serviceAccountName: garage-provisioner
          terminationGracePeriodSeconds: 0
          volumes:
            - configMap:
                name: garage-provisioner
              name: program
  schedule: "*/15 * * * *"
  successfulJobsHistoryLimit: 1
  suspend: false
---
apiVersion: batch/v1
kind: CronJob
metadata:
  annotations:
    argocd.argoproj.io/ignore-healthcheck: "true"
    cdk8s-garage.io/content: object=623e237bb04b
  labels:
    cdk8s-garage.io/store: garage
  name: garage-requests
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  failedJobsHistoryLimit: 1
  jobTemplate:
    metadata:
      labels:
        cdk8s-garage.io/store: garage
    spec:
      activeDeadlineSeconds: 600
      backoffLimit: 0
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: provisioner
            cdk8s-garage.io/store: garage
        spec:
          containers:
            - args:
                - tenants
              command:
                - node
                - --max-semi-space-size=2
                - --max-old-space-size=96
                - /opt/provisioner/provisioner.mjs
              env:
                - name: PROVISIONER_STORE
                  value: garage
                - name: PROVISIONER_NAMESPACE
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.namespace
                - name: PROVISIONER_POD
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.name
                - name: PROVISIONER_JOB
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/job-name']
                - name: PROVISIONER_NODE
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: spec.nodeName
                - name: PROVISIONER_REVISION
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['cdk8s-garage.io/revision']
              image: docker.io/library/node:26-alpine
              imagePullPolicy: IfNotPresent
              name: provisioner
              resources:
                limits:
                  memory: 256Mi
                requests:
                  cpu: 50m
                  memory: 64Mi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
                readOnlyRootFilesystem: true
                runAsNonRoot: true
                seccompProfile:
                  type: RuntimeDefault
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - mountPath: /opt/provisioner
                  name: program
                  readOnly: true
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
          serviceAccountName: garage-provisioner
          terminationGracePeriodSeconds: 0
          volumes:
            - configMap:
                name: garage-provisioner
              name: program
  schedule: "* * * * *"
  successfulJobsHistoryLimit: 0
  suspend: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: cdk8s-garage:garage:garage:namespaces
  annotations:
    cdk8s-garage.io/content: object=1ded0674b2e1
rules:
  - apiGroups:
      - ""
    resourceNames:
      - shop
    resources:
      - namespaces
    verbs:
      - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: cdk8s-garage:garage:garage:namespaces
  annotations:
    cdk8s-garage.io/content: object=ca9558b5ac12
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cdk8s-garage:garage:garage:namespaces
subjects:
  - kind: ServiceAccount
    name: garage-provisioner
    namespace: garage
