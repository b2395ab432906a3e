apiVersion: v1
kind: Service
metadata:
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
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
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
      - ""
    resourceNames:
      - garage-admin-token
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
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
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
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
data:
  provisioner.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{brotliDecompressSync}from"node:zlib";const run=(text)=>compileFunction(String(brotliDecompressSync(Buffer.from(text,"base64"))),["require"],{filename:"provisioner.js"})(createRequire(import.meta.url));run("W9sNOBIROA+ggNd+Xv/sQOy2AfBM97hpv/cMqmMtgZt5QN02AOC5+lWrkQfUe9FjuHWoo9JIoGaOuX6JDDIKIeVkxUTRPrQuqn/oMyfF+TIDjaSOGjn02R00OTVnipRfKFpgYtIyTNg7Fz1zuTVtMqua3N4kDnXseIJN/StED23DegygY2x+gFq1xFqLIrQyW4YwhD5yH+mXMIUlfuJW/n75qvb1vS9tJxqaBGnpFJxgROlKqbq6VwAV2xhFpE6knOTW4HnX1n9JD+6KSdRWJywkk3XwlWq9OZLo3X5D9G4vKBcBoiCbRLqpGllL+TsI+sxmnzuJqvtovYefIgAMRy0DjpFWz6+afp59uWmwFlSiWBzieB69McsZB1qR9heMzAw/FDT8+/ljVe0N8v6gg9kQxFe8QsSr5Oy9LfXvXE7DhAaNDSNod9KWLsd//bskG7C8KAv2Q17y/7jxv6Xa6UqylVmseJKuG4Ivm5ii8MFd87aW23Zdppr/fF4YpIlyI8VU5cXInDu5UW5XqlbAktwziEWwQHSy/b731fLfP193e5Ogy1tonsDOqxAvlnp54IegEan12eV0hhiiJOEQJnRUzUmQuEOVnp/QxJ9rWx2uVHqnJslHg6WzRHRkdCtN3PGu7SQNuw+gou8xKyu2n72p9T8/XwXtYTaGohF5TgqBcjieGBPL8bWXl7AoFskI6i721ivx8Ibw/Rqkyq4tpcLUqIPomstnQmHzWGZm7wL9S2p6utLpXMlVqeVwzNER4rfBBPwBV6OQ/CvQxf/et7JqlidQ3YVeXrOEcUHkTNoVxBUk+L3nvNPw79+9K8I9ojs9ItIamQlsg80MCugaUtXz7n3PA+4eAUyEJ1CdmaiaAVDDqnsJUMOqltChXNBGEpi04qygUkVEL2GKtn7/vp/V63Z/IYTn9QyprS8sCm3ScD5OxD6bg3zv5WIDmVirC6iaL3qaYgSliB0R5+YTCQwyE9UDVNWMppY+Ta5v0nO/4dD0i0J59L98td50TG3xW5lMyjJjbRJ+dN/zzl+AIHfsVtHIWNvXdZMAyD8kZ7Zmx8k4m0lBHICzkeRT+V9LdcZIcrt0NxgUxL6NBGn+7t7OdZd6p7QTioSiAPIe+xsksYQwBwAWjGMmOs+pTIxHoNIPtrG3b9r9XqvtzCtCSCB8VYS4vWX07qmdZz+ubXVPZ0IIIYTwGZhW7xrLcFY0aUHvZiIssKCAMXxH2lVUC72O6ycdwEWWKIpaw45J//2Y/n/HtHe/puwGGIYygIg1BiTrME29vVrXTVoDGPMGbDAkpbdKpoW92InfLcB7ivqoUiRFaTbbUMxLP/mM1TY2Zgi2wQMkEf8bM7vSd5PMXBQpXaTJf7CrZFpwzon9bgF+Z1QL1Uhpsw1j/Y97vf266sy3LWcpUM4QEiqEjKadZ+aIVwy+5P67kaEUttexSm5E2/LfYzRnBB7PwluBuOtp6pV0BiNKL6QC+qYt1r1PS6wCSS744FKPev6IWd16zUbP2QFqd5PxcZtvdVHHqOe5An2+CxBVi8ZPFEQMDTj1B/70pwDu3LO9TLgvBhMZBeErE0JrGPz6HCg5M/WnGnMCP9D6fhfOtV/d78fzYqgq3Q9BSTFfJ1RktVXw378rq8/rqJU7X/Wc32/ZTK/zAISTZ9hC3igTqqO4YDC1+w9ttJ1GMTOlhXij0hFaSDMtFuBpN/iq11BwqGtGYL69jFhHwvxZjf7pmGC4YqrwinD37JjkAr7vWLRZFxgMZ8fiOtfRnZsW/cX5FrIqN/8dplxhgsNn1k13y14K2041YIHntRwVL7OpGDuB9N61s+ndCs7PSMXqhfbarTXff6mjnz6CAG/+pVjKrawjiEUC9c8Z/3wEXFn5uqB0uZPIu0G7S4JPdhyxX+sT3FdYNC+Q5i+lCgmEsl1Ug1aMueld4HwLg6cPAZkd2jjv+BFmhR0fpxKAs0j+lkewV1/iqfI9FVl+a6ucYabwdbnGnylFKJq9EjAyIf4jkM0x8JPRKP9niaoriWNwMtcI8uPhBzFgfvkCmcv3W4Ggm0SChElURYJxlD+hInPDKEZWBJuq79DpUWg8eqOMyOQyxGYvFP8yWP1nleZl1s2c//jbKjbUK8ML0BdebhJU0vR5yHp3jm/lKlPOKoOdrxJl1P++1uw25zkmlFQBbK4/00HeXq+0RKecZJ+czeptFrnfosC6A1Tabs8joJQ//2IZ9P2WqPP2jcbZhMj7sPULjokLYMhvrQzOXyKJEflp2bcVX3pGM955poI79cp/9zEHbwluM8x5cP2ZuO6hwNyHHtGT8ogIXTRoTBiaBCUi6kT3wskljuC1U01+Osar11A5gMyG6IJ+XSa6hBnOtoM/zpe/rEuDD8UU3AYVyX00sHin1m3TIlwR8XYQ4EjxX74shbkQBilOw8P45j33VWKd808ATUos7U59s8TBltPDSKZc55/Lcv8PUfD7k6n2NmvE8YEmMB6/bNT2dXoMZG0e+buQCyzh/JVK7VRURZcvgbRPM6apRo8PT43zDhV6fPgbYCP1STzvkOqkgmqq7hsJgQ6X/QiG9/bkiVJSkMUlSV8qdZyxK8IQ09GNpVn1Ore6fpmFPI4y2mIcBYCXKioLgCxE1zVWTPHXCXGOTaHbjfMDeziGhSWv1w5t9SWeHOrB47QcEzLzK/dl8ZEJEjkUTbzIKFGXe2gw2ml6C+6YSMUu99H6QuOBjTKK7VI5oiXIX0LDq0MLUF38cNW/8Ov18hvzjLnXJyNOuk4IUeQykoCU1qeA24vHp1TBt13ikhulTAF/R/WVg/LEksCFSREaZ+ldGuybA5G2fAdbZ3b2g6lFrDlWH1jjCKFRXlTBwp8OIh6kmvEt4nPi5HywfSkMy1fl1odJF9S/3My6CJNM3hGEm0Sds5BOvtWMor/8SUvY4dV9JCn3YFE8kcDHUo/AhSBf+8fdorqhjyfyOf1gfmipXpHAWMajjBpz3IuWnD3I+MiN+9d5yNS73cf/yH6w9/vX5ZyBPINXMg863zDfyEnV7pjVljkxHSvALmTrN/G8HxqgQsiFIMIRk8yLUsU8oCJ/NmtgwdyZfmlAOQiPj5ejkfgZAHhYa4I8se+SS6uiosZ/yxM+7adlnG+TXGUh1D5FXl3rggKvQu8FbC3mGzCMRSJK7dsjtwTQcWgjw6JxxYvVkrmDVJJM3bIvgaVNcv8ZZGruvnSav2iUIETKOYCg3DyXgRAjdEYePgzLWbRmJ3SsJozetyLRCyJVUOUmC2BeDoj+Vjn2u1aMePl5k9hwBPUNuA6icml9qjp+dDdJwG2CHHwMt674pSf/kYPR0w2Nx2KeR/ivzhNT/AzFpmZCz9NaxgKv2vXCPOhJ0uz+bKdfOe6KP4Ghbf6LDykREJEif5EaVEUzfrrR5ExNoSSG7bASIiY3W+MI5NlWmqFamklxczQZpS04/SPIpgGUUGwQZ8afndJcsyeyK0QE1zdlOsSgYPMCAVN1xL8h8UR96XLWLyTiexKvjlIx2gyvABxDG1tK3ft2OUWgyos2bfStubQFidg21x+5ms8UyYS7C9ARE67yqbglTw985AnqXcgS82/Sm6lvfiMC3TYptxN3cVBtfGz0VJz/coLQDScIb1lEk2KArDcFF5+xW5aXNANjbYCDrVlbnrsJkl82JTJKotJLL+Qj0PVJZtQWvQ/bCaooxRHPlKbc1KYkabTspp8Nfx0ywart186BvxSagu0P9H22/yuJp1pEmiFX1AZqTDQEl0nHXw8yvoMUOMRvE+97U+/d/7WbXQpt4zkp6VfVPPv9ugtMmiu6un079NtVpgrujy+5l2DE+pkZe71k1vedlfSiWh1V/6rgQ0FYSw11KXPTMFhbDuYUGelpSFvNu2aweCKJwqve/ztmlAS3iCmTAPItPzQXn4+L/RoKAJu0W+//fd6elOF/T6XFvtLlgR+2tnooW+/Tpcy/nW85u0RtJh/Ltu8UyFvF+dHWc+y9MN1AOtfqdCw8dXISS6vudgRGI2ZJztUW4xZ/4bR4J4vBXvSBuDDA1VZYy4JUOTabT/YvvwyH4yE4kncN9B0J5jDi2VRvN6xE075X9vmH9zUwocIK8+RZn/rgLqw3Nfp6ILxeHCYp3lWh508RouboLYC/Btih2GK2dbm5kv8YOnkSwitu3N2VUe0WEvdkRP3BlfHjB6o/xSPKukQq3zhbk54i3tFDZa8I/DgCwvXc+ItOmaep3mxLi6otOoE1cN57Jp5DnNi0Q7egcSLwB4X4VmTdLU2faSGxOLFEUISnvr2Qr++wCCNcNA2gvYYqD1G4Vf7k4NeHbMbTESGi1TT7w8f6/UZsWow4VFALF0OKC4Atn7ubcHuPndlnnz99y9dfflbxbIPY4zIrTTJcHHREfrVhLu3GiMk0YSjPUWXEuz2TkoKDrgGbkQhn5P6PyZ8ps7Dsnmp+76YeWbXN2h+sljT7YL3YD/aLkCQm2Xd6mplWm1HhwU8cr8agl9Ds4xVriochdTPZHsGZa2z8BdzBnNBF7/Qz/8x8uj36DhDqlBajcnIQ3fZBTFA/7RKleseYk1QdVZf1MZpuVg3+lnIR6+Wsm151f4wKgbdpCTcyWO8bB20N7K2+SUVtchFaLf3CuSTMtYeha9IyrBgxrfH7HgYE+5uLAXCDIviS42JeZZLKL3aLlCtU8yTqV3XSG/buLMm6o7P8y3sNDj/7v5Yy3LyPDYoRTta/+mSbM6PW2p0FeYSL98A+gP9JeZCAhfsII0a8xvred/7PlSezuxN8dngLe84YVWOb5yS9nIP7qd8+3wMXavYiJUw75E4NbDATh3B8l7kSrZdrsmE247JcSPsFyvJpPnycvI/XKX/5y8t7At+3YWDZJfluaj/xZZ/yUe3qjBjYf8pO/z3T357LAduGEnTqAmk/spa/imqqNc+ho0f8W9PZDVLaUP8pcKa9Sn5FeGuQLqKjYfgqmNqY67ecCKcryiYpghcf7g5oiraJrQQjdaVR/dzp7wYPN3y5LIM2M17qUmfPUpmvHWxH595XPuPUDvuPZYILgCwIdhGHGUGZ5Vce7cgmImjmH9H2+m1Z3rJ9ZR6bxbXHc9NwauQuwYgNpuhqp7shD+Wx8CTbf3B1x7IIfzQgQRyE/shvGk+G/X+XmwU+LE867QlyuDaQ2W++J3ssf3ODYkyE2nVFN+nNrkK0cp417FtVw+6QdIscSgdjaT2pC12tVK5wXs6+LbH8DqtDcHdqY/2aeTYZtnuowKmpn7zfAy5f+kivXK2SUyWcd8v0v3wBaHF00UDMojiGsYy+c6ysyuuG+H73UF1WB3hdn51TexILSCdNtc29asi/SXhrZc6mjJrW2DmT9aH4nOToF3wLz6bZrepM3/lB9CVWd3Wl+lwz0DE6v1yDSjfOCtPYJwsOfRcMmCZqKKm7dXtI5GCF+5RSbk/ro+rAf5+Z/XwF/C5eJluGQhBt96Qsf9IxqhnLhOM+/Uty4uuPlBPGCta/fmNL92zZ+pc679tjSMW41HlX7pGuQ/HmP1bJivFWKXW0XazUMULUeRKOz+ptYPTlp+ZZFMD+13XNq9yaOYLZ8g/cB8Dod/vUTRUgTxd1xLRKB7KAi9M8pBtYYvEeTCKeYOEI8q0j5TApPITb4s+WrdXCGdkla2/NH6SSFSw9qVwR5N8o5jtLZqkUv2YHB1555e6PalK25hQE9zxlWk+eMq7b9C3+3Sc099T4B4fTIWqTGAiesFXUOsAKHmHibd0dS9ovRT/dkS9zrHlbfiglleptDn1KMfgZSd3inQKe6KwyfXfLLPXQFyZDXui0+yHpcj+lDU9TcHsuJbaGUN1V8ZGxAsSHmbi+KOxoYh2e7TNVltTyeZsUS8pl6Rm4HH0WztCAQvwoGULZ2/FgfNXZrOe4aaQGqdQRr2e4N8BKdF3GeniN2wnPv/SDAzwrWhAuPN7iwV/BN8AehCxZ27I+FDxMWOM5e4ooi/vc/yX++mm+czbo3TlnMSymWL4bwmnh8CFT5n1x52hxAWD9igCXqVRKmAYS9s6t/Gra58puynCz26CaXZM/yh1N40THJCGboAhm4tb+L0prdi261VXJwS7o5Ya/R/heCJCedaUOr111CVaCNECpsj1lVyoqXNq+RwZtfiZfhFJZZDz3p0DQaU4pJs5JmpTzIhtcDj3QMC7CMx1ujQ7BN9ytgzzZd7uYKLmYW7A57WJnuG3BJctsh2WjvdXeh2DI2ZmmazB0T0uQ6XeL1tuUAnR8Qk6wwW0CgWoWvbhXNnMQROvSk6TI8VNjzv+w1fKa7fhT5dl2hlEzik47nUl2UHexVw+PnhL7VVjRhxfuM/n0XHXRtFXdCoP0Q3MKO/ihyWjyjD2i4Nk29Lyom1v2LOasubHAWZEpgmALmOCxJNZO1xWLutW2M4n0HW1Ed4ku+MUYQkEA6wzHXi4XF4dnvvKb941kK0Gn69bZMhfZkZuCtIKlXq81zCKWSA4YkQkibKLYwoxrjBkl4ysAu3/Pl88jbcTRBmS4s5uvg03bqlEatJMvVrYI2hakDF0FryO4LNPDUIzPRWHDQaduRQcoel4h9hEyWud2wIdnF9Z4gjFO3repBmEnYq+abDKkAhd91PG6fztIrU5TDlR3Z4vVP385TzEOy+C5VOOblPXemjG2Q/HIS14P1XTMON2I/WTPklFHEK68UcUubtNClqbbheJbxHPFkUtNUkys/9vFmTyE78XdKS/qXULxMq3XiNtYek9VHr60JSuEZwrvPdGnvHtXr9J7/cDvwB+g3wRJ4qJmcV0/NV0afS00G8Yv0OnNWNEOzob3xsYqhFntR4UJv3On2p2wCSBZQvNI9clf0tOA5yBeJGBztlWt153cYrVyXtXsWeNu2XXsT0RpFlV5t57tXy1f/zndNt9uv9wyWy45fZnlil68eusqYkCiYU2f1G108dyUIXyae6vn86r9yferUYcuWqRCPFRtIJQOvfdDoIJuQndqsMiJQEWuEHxSjjHDku9VjS/hA/XN5oRDACsyy+LyIpUV/5veLr/uI9YJsiwbrb+86f0Gup0F2AikrXQSsFi0/gWKvYlDvODb87FZCseJgvAu95FDhwCOVcBpY1K7Z25z18fNe/T6m3Y57N3d882AceVp/+/0awJvtEQMm+9rUOUnE191NyAe6bGuH65fY91J4Dk/7m+a7eA0wMe9luUFwPGlnzMgTD7287SEBT2R9MVV+dcPX/u/Bl3te8r442N7E0wq1sf0CVWBw7YV/QkD6kv5LCrrTOr7hOH7dIXVtH4dcdxtJi7fCe0thBNfEIl/6fJiaU98ljYEz7fZoRHDtnJgqnFtPLBb4YhbfJS7cP6One2tX4lRzpTZBu7xV4xGniiw8bMa7a0eoC7lWD0GXfvWz3JrE26d+vZQ0fJAftjZ1EFYfDg5rg+gOTe0MrrO33zkuiRWdoZ3H2yvweWUBNuy2EfEy33V1jRilBp70lra98ZrJcuURDe65h/z3EtNxcq9lIX4v7H62lPvbo9eKSvzgDUirn05/6fw87aptg1wZdzSD4EKAunWh1IsEwZcA0m/gaDsqiPrIAV6hWMCHIGd5Zr//CkTWROn18A2A9C+GWc38PL1ALv2R5yPEyjGelfKeh+eayxIvT/BeK0+OLxJL4Ah/a2Mi+PyyTaui392ueqc9W1SttFtO7rNxVTxm9L2qsoWWrTvlY0TEBFhnOx9WGmH5a03nAsM79pVPSe1duIKo0/GkMxeA5D92ACrjqMXV6bLTKgEdyX5gkbZ5ZfTQ4/uIsMj7iljjSjNABoIvq6NxRVH7LSFcw/x33IaJp6GOVx/mMRCCaLhLTS/HXdE8iCtF+h/+H2aTkZbztenCeDzd0Tu7NbP6wn5cZaxWk94nQdh/tMTNGxW4vPm7vcTgiskXbdir+ki8nnYdMs06VQg2ng6aL0i+GKNtNarMHwrU2pO8ku979H8fI3gJVO8WrvlxJgINMWNwRDdZcq17RzPZm+tWunFp19CxQV0bxo94YzhscORQWo0UTlQfesLDesl0zs3Ne6RkgULdWvni1cF+F+e7fNjwb7FkxOxuv5KCsA1+V00+Zx+yLTZg5SxmDZQnncZZ1vm8NsT9Gqf6fpB6iQYeLyLFKDmXiZHpIUWOYdAx54nz31N2HfzjMTOXlzbxxAYPDOSl4o1M7hdhSlBPWNyoq0VykbjmWfJVQHguS4gS0fs0ObSFJZQve+KYodZqp9MZ+arpjVYq0yqtq7yU2HU8lqny/ObTW5wEW6+srwp0GY3VPgVVFkOHD/fvH01ytYOJxuc92+gZmWBxYjoTls768spMs0EwQ3P2aae/Xyvzlh9TxS4N7F6v3o/5FZzM8GXFvovOZoky4SYRee9RNo/8nE+47mfnpioVba9LRGtpXeZdOpE07YVIMdCx92mlGzzCmNZlJPcT0d8e3KQekFsx5QI5Uhq9hJT+bdHq014XgY9vANmZRDnbR6pt4z8Gn3eYmKU0cjPsbmY9RYVQnAhZ7LUGrHCqRgMEdtlcA1/Kt0P1JzKGOlPjYRDCV6xQ9zd/cm9BuK3h//8bxGiAfU+RfPnxf5995Jyi1vr9MW1Xy2DGzeQFGl13QY1ixV8S8VxFm2PzsbKr4vG+hX2M6VcY6tLfDPVm60QeK6OUL7z6Qs9R60R7Ku/WG1Xd3EADttJ6ONv/vUP/3t9efHPUP85tH9W39dWWOeNX/L+Xzb2e2ZbV//g4tZeKDr9+oLdoZL+n+Gcz5dOdGpWLhdgO/FGvR3xoCmwaNpZcMHSPZ7yTASQCPADEPAl2KHAvJpCP53lFjgNLwDLLQJan2Qk9aoeVJptDdkqSGr6Ol8QpmkyIL6eiCVD6XG3jAAlf0OBRWVQvD8EU7IiblVyKsxBlMj3+Hgc1Cvqlt8E0elxIkYvD3X9lyZTAvsQMAFNOJUpqP6DbkawAbOsHPoJzZraenfhxY4wYKvPYC1nbcD3d+hYPNY5O4nXyFeOZ8i73kYuTyO7Hb3f7hB/D1SNYLsI4tNWdwG0wREabvWTPtBW9v6O2fUYSnseBwNCP2UuXOvx/vu9NfmzNhiRVLnYlWQmECLXnHHAH12XfrgD5wbpmOSVJ0ZxNDf3BN34gh0vm/95wbAcevMfnS4YXJcG88lohVSsduZUXzTtEHnbZfqgF/YIZnFqC7j162zKz55sndZSPP0YYxG0eim07V6tNcdG87M5jWc3fA82LFVFHQriiBLnqCxJycCUITDNHGcL7NLzBFXzVsO8UCAAmw/x0JVDHVw4kDteQh+7d3BcxilYnBzU9whU1gOP+6HKl2SVYosXEWHxpUL428KvHidkcShpe9C+zep7VeC0nfv44XrGkrw9iG9ebixT4I8y41mOH7KheHv9AfatU/aVAIgLV/o7xW2dGG5x6fOoW4MpeVMOUjd992++KHcTYiqF15jEllqUUfKnxhcS8wDTE6rw+RYtMgbfVCnMqkw8dJMrmZ1acF9VFOx8RK55rBsyfsxPBhzfBxKGFB2/D4Rsrd2fF/YJjaKIIDM1EMqIoYr+W4OEbnWzt22mwZ4GynsTXgxcmyr78SJDJnYr0FRUrB31KfPHOsm4BdWs7d9VHlkj84eOh0wHvIMnnRl7ITwxWVP5iLSMnFD9ugSaJh1LC5T39nW7kjM+P2tg9MRDdhHLlCeK/CzNky4ePig9vTJAPg2tTf3NMFYISfcUXavFGu0bhbLayGXZjvabZU5QjJbYwWW+vLx3vZ4XtxK377fvn+j3/hNiVZkWV7h5v/vmrvpJK+lSpvl1qqgHq7Kxe5f59P47ffKFVO5e/qnv3tXf08HVuZk+eN5/hD/TjjvZJbfVa4sXi++ebyzZlY2LDh+M+1+hKn/yJy6TfBXN4fgP72YB5djAX++CN2buSbo3VkOuX2Pv7u66crEo4wuJi3+Ny6eaTnx2t9Wxr3YrLWrVl3yQ5Btnxkm+hRe+xlJ+u7LcGTW4fg1df92IrY7s36osmcWjhr1cry0rjY1+XvIS+52qMkLW8WnSn5/U3DQ/p/Xl6EUh/+C+9pej1MJUm7Iv7V1/nzdufMQwaIGRbqqxaMxM14AyVk6OJjTPX1tY1viS5WbNTlvtped3ghm++RMuZRie/hhs9Eo/9mcS/7z/r4KHJeMR/xrmh9d5gb7AMEdtZtmvFUc7Srag6kgn3QnKJrpvj2b/ZJGUenD9N91PbMs/Bw5pHMk1gfbnDfo+HLlb8HXN7mFAptzHylKHj2gvu/iqZgMa5kDReuhTjvE4J7n8cfDZ+j6bdTZYjLj1f+NehfNns/wz/9wlAxfZZ55DO2JzNIAe0FB71eRoI9X+tkiWZyzwoenKojVJY9o29t8Y2Gte8rdRPv9ab0vJrptWMVq9VnNxS5Bz8b8LrDfxU0znpfTvs47fVUjL2rezCq2+RkYGtmb5TnPjmjdwy5PUaHFoRjx6FR5Y8ZTZev8DBi0lbshntNaZj+rSyBl0RdmjqkPnafo+WvCKy/fI6+BOrdwzlqMGff6HtF0Ks7dHZq5Pu8b5bIZd3Z6cknkOOVNY+pQovxqSpFzedXJJfbZcXu+A9BICY3nVk8+JiP4vEQzS/9i0ntolXJclmGy4SPGf1K8gzYMg4JAlh0hiqnzvE3kr0+fJzWJXK4NMCuKebx+WLQ6Re62ChIJySQfK5Hy0W1d0YLc21EYhB7s8gjULgI7evXGAjmk7mzYBhQCbIM9hE8NKqaFAQW5u1yzkabIg8/vD63QflxmyeyTJViEHezyCfcxbZEll+97QI+JBAUPvPQDJG8CzcZMytQXbLd1TwkmmgGS24BeWcADoxMqcZGoTskM8kt4qtLK9RZKOxF5hOjDWlNdot5WjO7IGaWwJUHQE6D0NGYqOPvTWjjlk6QOWPmTplk8ya5o6tkvGgzWZt/J8BC1t/5BGVi9T5UkV5AQ4Co5UtgfechvKu4OhVizgIt06vKG/w5p4HTGuso/C0e8kIOK6JByNk0cYDUriSMoy8Eksy3lsHFoV0Jr68IPUre3i/zvQifz0BivAU8ZHmXbXkaPtXYEkLx38L3fyCL1nW5H3Mh4A13GCKgqkrbZeBD/aP7vrySvg9k1yrJbtRrpcQFrYrSnchpTmqOO6/qfyGbTLgMoSoo5s2Rby8pB+bNe+VE7S6JAmTrZ8rY9QVfX5qyrs+gVX1tjJnSeuuK6yDK6DehpxkrfOqacQhQTUXTI8K90xyqP1P9wbUBZBQaAVINh7n+jw/a333Cw5gfQBL3npTAjwyYvjXK9j/8hdKjP8i0kaYXwF0yTIyfNzdLhIzHobhDzLhv7QfDCUEnovi55w+zBiUrpzs2ZB6+ISQgB0yOoKpp3dUFxf5x9cqxtJ/Ll+R0Bprp6kzgWS1QYV1/5uZFk6gDc0eBGlPf0DZEbJcvQgSo76zUgM13oFNnh7wuTeYGsrpYrheFKEXu+AoBmAztTGAiUQHQJF1PUzUCQfZCmEBEbnc01Aa/MElIy0DiiKv56yJLqj8oA/198JKJzF42mzlQEoEagi0FoKlI3CRdSZEsFrOK20Rl+jVKAKh5R+KiNLvAoHmSFAnqxFr33CYVIK8XS0uvwmb7u+pJ5i1mv0KWDay/w7nOSR5Eny2HwNvnje+2/snP2MBgwuTkCxcu0A+dJbwLjR5XIzAYtrJ1G6TmRqBNzuZQe2RhzYWU6EDEdqhxT8ZKEdUEXmGXVOgW3I3q0gtDeZFXknXfrGUWdz+HRp6frD4xQyHqlNIn9pYKGw2UUV+l2xI0GeOqWrQAMFhh6zmpDonHbdsldIzNf2eKg1qNB1xyJi6ddsXY8vdaFTcQEOm9N4qznHRgca5en9Zpsh0zsVM79TNss7NVLQCwYkG33fuoZRDNNkoN8mAv02FmhtRqDfRc8KZ4h9QUi7xOkY2u56z+8FCNeNTwf0NmGEvQOgcLQgIeEprxEDk6roH4qphsi8oT295PCQDCP2WEGBQuqcByBdMgxY9I4PANGq3Uip4Jx8z+h3AD9In9tdy2+BqshxHQxEJrOf0bgz8glI9vdzy58EnQ43Qt5AIePWMHl0ka0xs7OIwoALfUlvUPAYODgFOv09KtpSD7J83V3uhfekOLkJMVu/pKu7wuV8vTwe75LfAqgCJdIlX+p6FTpdblCtTxbcVft2z3E3BuM6Ttu6qEAB0fXISQW94zERyGR3dmzd2NZGeT4xq9eElrxtFYARaSOoaFdW/Zw913NWD0jrnsvx0vTpoOauYKxyMNwh3KhiWX6s+MwhaGVNuBHvpbAoMZDNkHWHYjyslvi/mcKGzmS8bMb1qxN0WFuDWpaYzVe8KoijAn4fCYPwKWcgXArbh73hs6F59uEbClryz7tjcXAf95c0AyZxhpfZcyolsshE2ffx7/kJ+0v8Fpxr1lu9oTVpk4Fslcdfa/q6tllcbSy+MuTP/l8wf/sY54nJ0amaRY7uRo/16lPGLho9o9dWPGSTchmq3LUQbONJH3LybpjFl/a38h5HlKI/1HkZW7n4Pot++Voud7GFixbdMoyfoX+KRdMqefnT2OYgNHpPU/S9D8AXcoNJkUyhPb2QE5JljOOKDhUVDYHadma9vCQTNbPBvp/dHv+5J4NoZUA+/sMcEi3VO98tS9vGFSK6jljpKfDj/5pc39/LrCCpsBg9KqnKw70rrTHHFcwA27HZhvkFZf+sH2NNH+kqB50et0cDYdptYlNW4ZEagWpUkzNWTuiEhGo4376sUqrEuGqX/KH/Hryhu3148TLlOY33ctCZ4mc7HWDmz0wMSR2QtNVdiw6bd1nfx7q19/GLraxjQWoyRPksTRxc2+2F7Ta0offH4DnUgEiKxF2Clx+bY7JWWfazZtrZSUzeToktvq4D1kbomthkSrgajq6yr3JiW+qt085ICwkcqxZr9w/9ivkyQ91t2yoQQnsXymljCd/grfe9729f5n7PyDdlG64KrmRvfaA1bIwKkjpiczOcnzaCXptxi/Y+QfeBwi51edNMp1t/N/iivVMenRT3zvkzj7HeX7ssBzYTXOfqnq5OpDO1m3MSmwNgb4qisd50fhxwyZk1a/7KI9pGO1lXUzRaO+ryl+8GrJ+bT41pG4KP7Vb5k7PZ2tSQbkfXpdc2gxNh7cZBqt4Dp3t3bh4U+huyk1PFvVLbbJchoD1isSm6dCcpNdQYIV4uu7Y9TJf2flLUegimo3VzArJhu4Nk0JqFX9EDMIYRWeH17ly7XNBPC/rD1qYJpSF1sYX2Y5M80gnxy/Y+DxJU9z837XeoqA0joQOGeyrzN22noF0plgW9BuDyBNZEnD3uA1RO3ClqW2nf09GVv0trTc2twwMEmELuwO2W20gNt7TtbhclafvTre3MS0z/p3Sa/GN7RV5AvLRp4/oqqXTvQR8pkgSgd/5W03KLCoQkWJg9e8O+4NFCchDos/MCsNQUO3V5/9fD53MV3F8kWJzmNq6ADPahk/3QSumooC2w7NooX4wTmJGNXFPjilOs6bpp4iN0F8iAIwkuNfLH/y53q/mWX15wH3Lnr4pDZVMwPcPee4ghO0m7etCwAJb7+0/7B+axUF7ueGXXYZmNdcR8nwu12EEMnGsviMdDdtSa6XqkpEYaD0YuyufimPJ+nnWa0KgxGTte0kxHaAz5xxcgInEQUftS+sH9/iW85qSuoqm+NHdcnKD4IZw6AQm3up+x4y6S39E7bBFevHgbL+IeAhYvhWD0DryOO/YZyWJ0l/y6tGDG2UTYsojOq0KaR/8Tnezn/17kn8c/2Q9s37aZVMTTem18fM7C5EMm+qf6MV0ZcaLfymprMtUsBsAsdqKiCEQD2Tb6/DyINJa57mNAd23SLUAYqWDrmDCeBOmmJltlRTxf1babbngfc4q2ZU7Kuya3P5honn+J32MZEbT23BD2PT3+cfDf4Mh81J8PTn7iwGw0KSXbhhMFaHPvevqxrCMhFBAYexnjBE3oqsM7i+YTGoTWV37pSykVi5LjXsbQgaLSyhD4OQOHzR2eqNz8kPqsQrSP12W+HkMugo+aeWCr4pzZ9gcwr9lvP7wn0p818L+jPsnlyw/Hzd+39ZhLxqXhsxLNTc4YHd7TU5S5kT6x4/T6Rwy/9Y6KAY8iwcx3xa4EEeUiy07lF8x0aU/bZtGCmJa1cIEMKdOGlZuy2ZbJYYwwZuzE6gzxTDZqxSvh0ZtZxnGFxHqXcKgNEBpDLHhimmh0B35aYUytJSmTYXZUf5Uim89ARtIxtFSJ/Y5rOnedag2UB+kMdG1MZflqDzpzC1FPETZ5mswN0KwjAm9CAtYtMoatqRkOt9C+1yj39OeLVAeutBiwctseW7lUOT29J46r/CROQcZMs+3aM9D8Dlr116bHkkM8DwavI4H/GRgjTO2TahNaDU3KvvFBCHsKB7KeOaXRNC+KRRywJBic0UH2yovOGew7Rn14WHxBpDNSrxUE2Gqjjb182om3IaYrbUE5YMJtFT/827uDDr3zxIs5cREF2m8QrC1cx05/DVM4AjpXXYhgOIJmRspZjRQJCEhG4VQjOs5BSPKRn5dRP8S4bv/Y2DT5jXeOaK4BY9X557SunGvwJJsCbFIh2EvG4Pnu6zy4XFMIyyIedaqSeL/1ix/GaaNN5oXD731GPFl6y2CYdvul6bNZXt/Yh2QKvPE4f4j3tWL+QKHIuBuO1IQv9VfpgWPQL19XifQV1yLJZDleudC9LaV2n8R4cqEEvBUW/XcNFwzlaxMtZ0EPEmhm5HCRtRKA5+WKe1kz0swS50TbdpZIrRoKKZsWd8MnvBv/pgtjbRXDMtzSPNLF17a4KsXTdW05NJ/SMHa31VruWraK63HLwjZCepsb8aTmmyPiRGZAsy0SPbqVPfHZuhrwe76sBH40jEXDwbP7Diunw80IlAnYUVg8WB87MIYcaK0Sf0NAkg/txH+QcxOkETjZUg9wsR7coljTpz43g3zoN6qd24inmMrXmr6nuPbbwBMlE/jfknFgYREr5YU68EYvv8rT8llhPgvm01AyDpo+Z+97l3dsPL9UcgM3MzocC7Z4bRV4bvyAEWAlwZ1+/MUVAAxA8V/5Sd5NbjWCYs1myvd26QXLp5MG30iqHvv4lHJdAS63TRfbzXWf/EO2+MQ1K4Ux/aADwhOxSjx+Vzk+YMVFzPkN1ckb5vyqvPuLIeEF4A/myYb56PYTQiDrTu4bOB4KQH06b3VQt9tN9kB2r14PiiupaseFlCkHGXPz9NrrY7a86e6WYbU/PPIKM/RcWl5+7N0PKQd38pSo5XhG0iW/l4S1bZbtBiBaSUYJfhZLWQcP1tvW6y8o5MYfplOAwaNNaQBuOAtJAyb+4YDIyelgQWszA5DbD6yBiGcxNBD8bKXiSHfaPvH411gowalPVUdKIvfUfJif7wGDeQvx/xQAm+ve1npE6NU4JGASqjtaKlRuPzti5F1jFRjGL1W6f2uO31CvZodFLW6Y1JmTnNpFvnfHc32uuCwpvvr3j4mnQtvD2D/xqiin5Xod12prhsHCa2sRHMeyRt0MuGliOE2XZfO+MbNj+lm87xSoUw3bfjzZMxdqfcQvdUEfWuvTurldbeGlz74/7nTV9j0L93h2ipkOAOEcB859tH4A9SCb2+hXuRF/357TNreQFms++JeNBGkVddZWgpzvQB+tB5PztitWp/GQT686HPAi18W/U1LLJ7l80uuYBONJMZ8ktdCm1/MSr/Wp8dA+uxqJ+t30lOsro82uKmSu5FknbDGrMNW5o+3W34LLR41v2RUCLmUT1s9vTh2wjDVYNu6v+ys1T4pU9laoBy+Nhxsl/pWJMMnXdpBePlz25GUqSem5ScFhpMiw7HUQHj2KZFIG/Op9BHJskEBJNGSfFSVH3xwTKkm+y1HY8owcxwUm4igHPisMR3aO0o/DpdDWpld8C59seOzcyZkGXhlbqzBGWaKda4M1yaNFJd++Fvf8s4I4dHFwUYegodR1+xElDJRkG2zwDApXO20KAYzlIX8gx8ARFzZCUBhdx/nOC6HAl/W1rWS8LBXfGoCPoucGIMn2z/SZ4vN5w8A706i72I8HOQL2ThTlGaOFB+84oA/KUFpPDCk76IDh4EJgAanV0uXvwnLeTio6BL0d8t0LmH5DtM/TL5fpg5Wn6WZqzLjnFjO3Yl4amUPBo8JXnhV5Byur16mSgycROsDQinfbwWTeZ1b6qgSNEUs9J/jIWIJE5R952YxrWC6IUURy/jNc5ltLgFId3/5KN/FMISdK1LHBeFjyImGFbozC8TPbnSonhfaxzjgqpjtp+QzCDgInf+khP+YkHS4ZPGyXvO7y7XXaDXkM4/M/BCpo8jJwow1fYAsI2HmXcMfDiURvBc8X4bxE5UWdx+1jJr4zugxRct++kgEU/ocO8k49Lh/301JP7GrJXseX2W0KdtooUwcmDi3v+SxqaBARdVHJ3/k7y4D+tPv5xY67nvVovuCO54Xmf9+Mon9aHy8qW54a4twamlHEg4oyWDQ19CzN9a+iY1lv6M2mZYsCB5kNByI3xhRg47UYvIPKdMYKV2d2vp1dRe5B8Vg5rAqo2cdWRHzIVjthDJp8efPo7Sv/dHUn7oKZudAPPYPZXWskhioXxvHW1y3JjG/nuIZL/8LcOt9OOfriX4Zc/Ev/Cy9DLucrU1LXY6SbI/ubXHa9C9T7YBm084nxtL2zOE9cYGL1lPoj/RjOBxDetxhoHzKPAhxz6197xwOti98q0OgaEltI8nE7TDCuzZltPp9GO679CJI2rAXP90PPxNmVy7rtaqTxaRPkLmtN61hJgHwGZL0f37g3xGzXIRnPQk1SV52EYZ4nwr77GnuV5DW0P1rJ5M58qCPnXS9Bd5SWnVC7jKdsUn8erkItcACNGZTjm3A/5lip+Wv+mr/y2j8d+cJfnYxLQMBDPd9f8/VPeJxe2HBo95MomKY+0AWhX829OVwm3HZL+qcY04eI+ne98K/GvMrdZDK7U0HfXVHuCs+qw558IUve/yfzCm9N5bHNrawOj0clB2cx3+xd9tMCZzdG9rss/bXnW5QzZRaPwBPolgh5VHvW/JdXlw/QmY+YUdEANC77x5oZfSPx3K0DVD4dju7b5e/j6Wvg+LgTccrbCdH7iqmvCjiADHTAWHEBhdHkeh6IJTVR+RAZ8sPPcXemF6mkjmzkKcA+e/M6rmW7Lbx58R5fmPHnzg941D9/lkDy6zUmkuTCdRDO8Spya2S6/3iOrxgJqbDewz12HvRRD/14BRLDI0c8u7Zur42Yz0Xy13H5g74OvF5Pe1AnvZEmydCWarQm99QXaPjtuKtJ9lBdHWL9+SQEgYrWmKo4T4WOhzDRQWUMrduxGRtupNMt5eP3jvEPwSKd7OKMye8qk+98nDdC/Eb/fMB5rBu9eob5ODon5Dh972HKGfERA/bphF+0SjPwPf691yyw2DrMr2Y3jjNoe1XJf6T1P9uRwv4dTBUa3O2JX7mBGTvrKZ8UP+2/ZM92zg+/mB9YEcLRfa++eJTlE/BBTCt4yXZUuo1CtWPe8/yOcrj2ySH6Vw9uYxV3POb7D6UJz/KPvKSM23MaARosS0MsWe9AdQYrGY1zu8orHbXw+ArueCPCaouOcVxUB4flwvgWeB/odbWTGIbCqa/4mP7UT8KAW9OjmuTDpv+HdMSbGpcQ9ChwiNcK1B2vpj8fNWX5Iq1PaGOebMXXZ2nVBdTxj3yC/PR/4rBUF/l64EVZo5Kp5/hAcns4sUfG6gsCGBpw0MLlo4auw7co3R/r4U9alhX1HykrRIQiJHZWSdSU0yL5cyWsl4TAXTjUREBTXwvowbbuKi5oVVQkOeJ01H76G/BQwMPVa7SICV3mJxo/0EnXrkYR8DebN4xxMaQBA1W/OXvo6baHY/lZfHARelSxEC3gz60b33rhegconTGjG7jDJdi4GoTBdaCebf/zoheOvHiUV4/3YOhuWPuQ0AtMzco+MhBmIkCmEdspBuez0YfyeaRWIfzvoQ50Z1QG3LB62rX5FHXhcGkV8qt0Rfvo9Vz+1hewgc+c0/vRpjKcPhpt3JJzXG+Uohuz9huEe/6wnL0zzzSjvvNZT/bUHhT6RwM2q9ORElY80K66Qi3fU/vNNKwQbvrOBs5dn6UJRrd+R+z1PTimgnALnNDmd+/cbXe2ncHaCnQUy2K2l4ZD2r7pTMYjCV3MSJs+9y57lH7uu0KqKyK3UU9Rrdv79vehMkXnq56+1UOXD/roqZCN+oOTyZLsP+sm6+vc9qaHdrrmoMOlVGS9Xm1M4IZWN1aDdvpLbHi1v1/F8ae/cde4v8wyn6P7aLewTu4lp8e7f1wEDDsgOpRhWk+wviHpnq64ysdT+turEL6/2m4VhCHJfUyAH+mMPTeSwRQUa8wZT0jrBZvRUj5l/o/pRXMfEDUBfdmgwKw1TTi0RDPQxBjIT2QKvqo0RBYh+qlAbVxCkYnSDPNVDQPxOg+HlFizeepQ2fUDxf4en9chBpdtdvFJ9wMjWUvSDeMMTbpVn8O9MRTZ5W/s4dqAuojGbgp6cydFYFjnmFJXNbQLS2kVD2bFGKZ0c4S6p/IWHWpPdAn7vkRefegA0lGr1A0uU2vaPm59lOyUtlrjzp9pkVPEztwgJN/AQ7Uy7798AO3+D3/6zFymcI8AeK1KRWRXVNGOMqWn4M8gJabrkfGLd21kVT9SYdXvqzFameyEfHP9n1n5glRWzpnxWo3F1X0d3GbS+tAk38+eCISMFFildBK0LC3d24Z1j2NcDFCJWrguhH1CZ6Mr3Fz4tgzCALqeJwah3HSB6spCv+oGD9RcpkY5RkHDaBUsNjBB1RIyod4I9w7tXq1hgm3LneWMRV2d+W86+ogIb4YNZE83KN02Sa2lo4fsoz/tJnyRbVZyNsGGgjtn6wRkhekPY6WWwu3RGf+pX10oDnILAEZV1q/v1W59AvSGjjvfqYrlX0FWWDVd98Xd0I2G8e6EH18UIwS135rTDuf2bY/5XZBbmXbkOmjTcNEavbR2OU5NASV8xs5auhR2zXVkkz4g1AG8rn3Il+UGim+lon+J8Tl9zmgb+eU5iHHzJ4H6FjxFn6TbR5BYt9X491HJ820pId80VCF6/610bbKA2nvACsHMH7Ihj0jm332tF/b6VmlUkXZsSFA2DNUJ0WuDS/ay9dvu2oCazfdODZgZj2xmH6kiQ2V7ibaFVCJ0FJhkT5fIl0hKhCuDOoqAxWvJkpSOLvfwP8XFdtcc6Ie+nMeddFZpUwut/UcYkPYWcDf4VIc/xiuRe9UKffJaUUZOjgtMcGzZePBigyK2MYozkQY7QI/pXLP92dHk7u0GVkQDdlrCGu3DYhV9s2TiHMXw7MYg9ujqBUUp4eV70Qmd1rFMollwW8+RPR6tgkC/oNZw74GlxGWeq8d4qZmY4ISamHPTRfbXug0b5BWGlWa6WOMyPabvLgFk4vMyQZD7zjEv4VB6eLj/10kmoKfrVQXhRRBB/mS1eqJt4vrqDizofCIlyllxd70h7PhsqMesej4yyPYBmwP54V7hEu73x0zitNPdP8Ih5IJOWx7U4Av1bCkN8A0L6KYbDgNq6y2zv6f42rJUisavQww3k1f5sb50fHLoC3xxOgxsnACDFiaotwgBtA/jPKtBEBG6REbEuafE0eeAZ8cW5hEGPM8pFl9pYR6cvI6LYcoVHNC0cNC1/0dqPWj+7wcrIoSfmtoHR5m4oPIqbDSD2L3dVsjRYVcDMrv/AkvXiMubcLzbNC6V7GKRnz7cmIgo9w4BMqxfNzy9kTwkrcH+16fnWWM2mWz/KsXoGMvA/so3G3x+K6/9ihPZgJk3JBNBji1u/Mfq8dHNUX8mAHIWC34L6bWOswSfAsQqniOzfXI3uLT7IL65YY/umH315C6mYNxgm8UizBMnrLiZTb7TGhTb6IVMQkzHt7sF4fn9Ikbsa9euj3zv5nX1tszzxaLlZIvrKZIs8d+9qcy4xvq37ecFnv3QqasfOBhAKkqnatOkRHmFupqBa9ObbdNEX9uvohd6CxGejE29BMtzG6F+BTdov3Pgwf8y417NxLbePd4Nxj2knviHd4MAY6Edj57//HB2oPy6H2W/8E5FouUJYJuOk8Bv7tT/6v+IPZzTP3nSb8ElG+AFKtJML8pbp9qPSDVHWfNZh2k/U7jrP+ceRvUPmCtP6d+xAtxay95we8SujwIJsDn8u5omVmTsIr0UqAQRW4Pg9YCAoK2nsR+vbF0N9ria+Q+SzFmBoA6Sz5yNVf/gC/OJIMzf9WMtVTjXV3GaHla06FTp5uipFDy2xIHdwAG+22D5gAkArvtEWuKTfvXU/eDs8YtL5jDVBJ4+1d81JJ73pcZX94uTG6SWUNZy/cpRniCC9P0i14Ler68XLTvgXF5XwPjQuuE6NHPGQYwIAxZ0SMlNTRKGZrv+6VcXDU3/Bh+H5LrogM5eoHvMpa7/L1Tt4BMBjJc5k+gj+S5J9ZtG7HvfAY5IISYtfv+tzIBOZYVFy78UKSIlXE1RoirIjeymDUlEklg5ObcViQIU8lGczj/UwdirHSsF/NMMXmhq3ZZ7gAtDyHYy5kLT3gu9/adJ0O5B9uTEmadn61vGjpOeQnyeErcoOtuXhcNo39tlwh8fTAlf/wiaj+Vc7+C0J+82iczDHQjiX9RbiPWs+uIAt4ZMH1WgOlSLRsB8T+9NUS2n/FRBhaydxc591l7iaXMqMiAfv3nwlMUe2AKedMEDdKZoJVeIzV/JHGAXxU73RQLJ9h8kDHzgl8U102hDYBwaTfccjhGirgTQjBpPtVercdbMsfykqxbtAhK2ZaCGLOJGLDj+AqbAauLxZPiJKn0PBs5a01x5bVunasdriHomJ7x1ptmpSt83OOf6I9qxekyiUVSPhIwTJ23wxspabSDwLK8Q/eYFwDjUtgsMK3obg5u4+OFXcAAH6ExXc6BkVm+9Cr/uIe4XNT261OjzFh1A6jOEWLKXhsriYpr5sEL2iJkdc4359wPJ+dSArtK0w7VeczxatfBt5Dj2YU5GRn9PxWz1VJLbwJn0BV704Ixva8DpwHFOQngK+EdYKdSkGAoFyDXtrTqt5BYBYVvLc3u+vCwmcZHe5bZwHhtq92F81SMu7fnQUwosGauNNQow7KzFeJeKqhCW0C8Q6njCtScKrlvZ61YKmtZQX7QPt/Et6ApR/FpsDTJeKZ3eCjnsVXgDNLwzm4vvgD2WMH7SOadmFrVsTVknzU/9A3r/GODyQqqOozZ+W+Gti7a+hw9Gp7s/6Rlp+DZ+wILshKC1lRfv41wHr06nhdz6vTHhat2O3FsAbsUDWNStb7QL/fshvo3jsv2P/GX7H/Fpyx+/wX+Plu6ZY3JGfTTYLrptQmkPYbZhoUkijPkrMSE5SNtOyruGINkFcBJm7u0MpGpWCPD0KIzLNk72hjj7iW1wJ70LjmuU+RnO2ewdRB06IexOEgs0rqxWOsnyWD6NAJbk/nAWet1puyzsMQ8E0MasPIQraoqb2mWxjloQxYepCDQzrrTR9iPXnbXWHvnLcqKat4vbu7I4AdA53zuwunzEs/A4e+B/4T568rhp97/9lypXBQXLUalRvrsHibekwCpxRmt3mwLD5Tvuw3OwLBHkkGNmKaD6wN5EzX3ndRE11xyFVre/hKhJ++ZVKwR/AtTg0y0JiMEa+vT2ofb6Z4+T79a57lq+qwFmBDajgrgY2zuimyqT59PuwEhxfYru47FF93/2aIPFXHalt3UXbnOzO/i8WGluL2d9n2+m0wfbamGEWVS0lV+uBqaJ+KanMHz2gcvfuJ3XUr6gr/cdpvN3EYNOfCq6cg97644qlR20N3E/WwBlTLJI+Mb0emGiA/x1YvQjGaLNFA+kiaxd9EXY9tIqOxHi4lZcuOhaL2p9bp+Bz3I8TP/GlIgBRDg7ULW3VHWM8Sql3qVvQAW2bH7DD6rW6VOp26+2LjWbWxVq64v4VDT1nrhLgsWMvAznP4aJRSKw2DAp0N07sFXwFiXVd+rCHwg+QSdNjacN8t2NX6Gv9xOjkDBjkLlTtGWA6ackxHI7KF7q+xDEq1TOB1IFaHBFhB3XzDefGj/vY4MvVRD57MR+GYNsD1KE3H22iu7jPzTc8fWtPF+OgsrpPjfrpzbCpTRhr3Nqdlmc9PWsCwNS/lPvviHiHjICJlWZ1Xgbj8w+WLl7wlNBE5wK1XUlPVDf+pSn5PRVxEq1ybC+4X32E32DuV/yKIiUlK/O5UF+s1xd/PgsHVdjs/eJN8J49LUtb1xoW8snPsl3QT5QHk3GxxdQfPucpHVG+FnU8az3Mj19wlpFrYtVaOmqFbrWKFf7x4DqMZIRR78M39iNME5s7sjeA9z4d9qLJRuLX0XbtpRbzFgkescXTTTFztmx1BZN+0Ybu0g0h0cyldkelKbrQ7izhyjZcw8jqPlfxAZ3uueKYry8Uj0A4KKHI74hyD+N5r8AgA6NVuMElJd30hp5NuwVWZsp/ywQaNGL0+2ra4NOnppED0jwlrdZwjqVhY/LWO3+16Eie7dMtT+PCl0GfYyo398t+CVAFcvYIhE8m2rSnfzyd3a2/wkTbJWHnXKDnARYEerhouJPpuMPGUMAa37ToZ0FywBq190eeSDXZj8FXxp/syGPvsl5av6YVaVQAbMNv7nMVkXc8udD0+29psyIX+MLoq//nGwAOqd9/uMXiztEv995q+NLMUm0daZVyUN3li/d/PoEjPUz84+P+prrk+67qC/717Wu6G7538WOzeM6AVWpr/4NWtw+5zIjtvQiBIz4VbT1LuvDsOkqURpetJeWsB6pcXwBvVqwDWkkzwoF5hRaxzNWMjWjFVWUTrGFLjM7vqvTASna/Ynia1YqdjffEwqzd1YXGuaLwNeC6ZmMPteOzZuOs6p9if2NcxDj1D67Rt7y1vva1sIMmp7E61X8bOtx/yVwLo9cMsJziRPO/Vb5xeFwEnWv9BZEvIpFPsdEShzOjRB96EUB4Hc5GnPVadcW0zhx8cVlUpzGVBU1M7+AwF5vCrV+5a9ztbE6ZHSj7UZaHuhZgzz+6I6578yK2BFo7RdmEE3WufsWWWLe98qqz+96Qz/RDvC7EPhEfnjBJkXHn6wUIr7gJuJzaWD45F/4qx1tvFssn/rAzGEZbdU0OaDxgZUglHhErXq+kVWB/hYvckJfvu3blKzYypIPXT3ymqGUEoByvpVxt1c40Xk24dtxexkhoK+w+ge2tkZ7S93NqOxt+LKqGq+Xn3aP7b8MwWcaewMzGXJdaZfZkGTfq5bYFDeYkjg2xMAtkY6CHl0vYVYCF07HSnh5KhmUzvar+yLvLIpOZMuVzyTL4wn2SExwxr8ZWuWq45XdT89uBMpW72O5/CFeNRlldzwaHUAI0XzL2zS/n2bO4bZS9xuWMXyPsMmIyUosv5bfj9AvZpEcO0TwGzTM5rKAIb8SzGgiJ1d8d3WAjG9uSuh3umjKD4T3GnUcoDe7VNvrk3OWjTZleFiKK7Qpm6+Qy0IR035NRH1xgSEOb5K6o8WSFl1le0rrGm2WiGepFNN7fnCYXhXcTEu15keh5uvW+HL+/3IdjNUfBD8VFh8hh91DWPWT+DI83/Z1Sml/xtIGCmX10CvOTuFbiaoI2mCXyhvV/j6X/z9diQN/UZN8etVnUYUTDnbt/nu1vRIDwdxWPVdX38AwdWVUNXPkKcc5DCNdqD7PuwDM51gFYKWbntCd4AUZ4OevHuUJf53oTIDIyQ54a94Jg/S9xL/PfPkUlyYtJXKVf/1QxgpQcELS3gHbjYE5EZiM3veCWpMVseWYCClD2YY2dZfhgOjqegQRTi5GeYv7SXGa//CbsLa3ifO3fw9k8YSwBw7muHph11FafbjEYJnfzPHk+yaQMkUaluLpKLD8LPOwtUqfZ/62PN9dgl9AdiKgE3u6sfv1AJ3tO2K675ynHxqKwF5GADO8kWMTGVukw5551kqJLCiNfEeYz0uLLLLpMrN+dXh5Pepujl0lXtXpV7OcqkwTu6GMv334xbsgIm6n9WWzKoyfBmge4NKuB6sh0X3KK2sc1vdCRMrk2L8IyALIGqprfe2f9rqxoQa/Jey0cDgSeZjyCcWbJg0sB+YGNoG9VPCtv6qozHE05mLYyafBPlBgKee6J2BYZb+JiSElw07DKFZfQiGJXLASDBPYywGXE8fwuoHxN8o5mEMOFu5Z0WiuXiLvC4LdHI+FH4xjr8lVGgGokmrgT4F1RTzM6lO4C3jZUGdm7RXspVgcVvdJ1lJ9BUeAaG3DOF8xsiXJRUMOO/4j0wbGCcvx4m7jt+SkNTyyHHBBYKvv5Ctb+FjC1JgwHv/2sqHOXFJ6H9LyU37/LyvYy7F42WkA1oAp3dqaepmr45szmSN7UguJAQw7OcfFqOE4S4FDCf+IHi/w6wBcX+TqGnFw7LRwYmUAOfDuzGRxLxX4RKDc3W9gqGLfxor71cfwOsfArUffsJdu+rynrh2tNCOVNRb2x9ovh5VmSWPQ8wAHCUne9NHvOWL4tQGwJxp5NyxcJn8nf7rTwD7c/zU/D28n6/4OBK1Wdq4X/trbtmj8v9z6NYAOrV84rIL+4uZGD3LjU+u4H3wfWQRCbRS59j820LCkQFl7dLtCLMDojAl+GtaD0BxrBH574WidZnznQO6u2iA3UHwiy3nlms2elqxydi/r4/GTph3uuJlqY3YzpokIG+2C7k0fDknhcYv4mKKfHCqeotKzClYdnOk43rLZNci/PbxLdcaa78dnDSnq9YhaT1gVZrDaYbWplJNQJx70K2Yxh/fU4xQypUcid+heW1vO0/xmPvNZA5gO/bQvHG0vgESHlmOizScS7p0t2Xt5vI1mQ0VJK9JTvbCAxFmlVm/DCZq+Yc/KrELXX2BESUqFn9DXsdYYX7R+B6AG1FA8RdyvQuj7luHjDjKbjThQXazhgs8i37/TAsATuA+cjsdv3H4YtKckGDh1g5QZus6FEYcmi89ODqdeXKrSeajj3Z0wKSL9XmqDa28qPF+7jBj+ScJBP26Qn0dyNqK6NLt/cv+4f2rTrPoIOHZSAJ56zHvBhxRbqs8t4tbJT1utkSrHGdXkK+0/PtMJdIiHZiatfwtQf6+XMzRRVn75BY6cH2ZckWOQxIEX9ipjgNGu0qvbnNV7ql8jQETGUJwjiccFQfvHAtjZ47//n7SgfasZdefJuIvg6AD73eW+my0YHSZF74MVV1GCFm1wbR/bVK06TM03GpdOPjbNJWso6q4JO2EMXzUBhvIGaCBC+IKqf5HtKuGdyqbF1m1ewodliP+YLrLBC7wudh430wxttODK1mTAk3PMGasFr7Zw2yZYow3+XTjIEnQV9YCJcTlq/Yr3smUmBi2NDe3Jrydcqh1m7O1/NME/O5UAFDsbVcBgJucaM7C2kHLrw+HVVJ9Y7g/4/LZ4RaSXVJzqEmsxQM4svqLgzFgLkv5Dq4rRW1v+5YZ1afwrffMttA4Di6Vt447dJJUMqSOsmh/amU0NQCbwl8tvPQS6XCO3SfdGROLAtKCFyv7irG0JH66YkBd88YVPNojtzPh5ylGlZusDjjuQo6Vuw5GViEe7jUyFOV7wUogC4F2p6TLum/ky3AyQxmagVRAn2yPe/psYSubAMHaaL9O7GDALr1sGDijgBYqnMePpAn5BEDKsWa7gRrfJf1fz/cPd5sySaenzbQhjy+uB3kHLhJiVdBIkngHR9AunoBrhYkon/VVmI7cGnYSYf1Xf4sLYLdXPepNrRfj4rMvI8on339gImy2Rd47phR/b4Do+YQI/WQRV14Bdu4QXvCrs2LJT0zdcritsMK148X7MS7Ib7HYEsGOLiHs7HjFOwnS0mnd8F4W9X9CXVrojmti7cY9emg4DI4ytKT3woYecuZ0yU4ugZrEAiXQtsUIWw+gmmgs3KFuKNdh+eme64qytyuLBMcgV7wJtY/wdybT78PouGof0NkuPP8ChJP6+LjPZfJwThJK+8oLKnhvGQ0jf5vhN7wXIN1rCC0DfoIsw4ttAhKkVX5rv1Sfcdee/bizgTRVnfaC4zf7A6N33M9loLlNpCmzLWXX6isUlKOfVRv+BFSziC4RK91UpHWsepdWOsIHla64kJAuAnrkt/ROrGX1ao3NoXVrUNxphM77v3OlV5fPASgs91Pt9JlzUOlUHklCrWUwly7zQ6V0wLMcCUF27MLwKTPtxSBYlnv7vPwg0oKhTJH/HciLmj1gTRgkIpqoVjPzZsr+GJ+xv/IocCdaju32L0RhMeGZgL548xR2qFmu2FX+e3yxGqUVW7og7wSMQhm4qHJ6bwc+YW3w87BGLfv9wrCVlKMAueIEDugVknlveioWrKZJFZEvQ4uUNdGmivIpJ7NBAzjIxF+3aNga/wm7Otir/lYUD4ShD8w1NuEl5enT1q+H0yffhOBj0I+jEZTL87DXcaNiAhfXcH9skHA2JtS4jvOGTxLm1f59ifRcarmfVTgxLfTWGDoXgArjwiCwk8QYqsfh83SbNdVhFQaRFpdjKkBOjK5DstNJRkzjQFCJvHoYgdTqH8D50EvBzalErhEA1Epymzn5CPXN/TpKhZwk4nA8XEykXkNlvA+dqETVekf854LGJKIiJ0M5NRpMm7Zng7YvV/4Ghtuu96klNwbRKdgtK5kWQPYgjwN+QK/vXyXzksXNvK1Baqi88OIqCBZPYj/m2/9zDixMoFWIm/K5fhZ9474yLxnnmJuBifhtc9Faag00IXmdYHH+wsKB/YEk9+kVMWRn2n49lTEPzrs6/xcmcrdEdVAZDsyf90l4ulwyX5QeR4KIa87GK+3fYQS7lIqNwatVyVM/SjBgoJlrs5+KBBHXWBk5/vAJQ1VSF85gHCGygqhbxhWmmw9VOFFcP8Uge4zrHw7nLZiBEUfrYNmTdBMYNV2i5TprfpUOmufSww14LBSGqxYB0cxkYPCTQu9Im6xom78+tAOasuDX5DPM9qN/vHfZ/Ngh9T96+T5+V09w1bNCLsdq2/Uo3ILgxMoQE2CGqfbc4jj/Bre77QMngmK+hRXUTP7EfttzFZM9MTstH+7QriAyI+qeHGzixlZ7Q3YPMc2krTkeVXwzOENuBdCASOgiJuG9OStvFwyNBT5GJjs/Byu3Q86O5wcQvKcrdF1LPpPFRvR1mVgD8yNOl7/Id298wROWAcarfDY85zvUW7leROBBeM5uR/4+uuHcJeOMIIcMozNYzkpoWr+71EmMf2ytu5UQy5UYDeVIgUS0S5PQX4W1UThUSaz7p/zs+YK2bb1olvaVxj1eP3dArdXD9ieEa2iKbnuJEs1WWYhisRr/bdc+9cbtm7ZMU371ixtGnVpK0fmuUEe4FNOMnAhgLPKdbvbqlYVo7tKFHTLBPBXy19Rwyr+r864piMbeR2VTOQLsprkyVM+8wkxth8sVXPIBDfU6y8zbMNmFvaDNGdvmUMuP92Wo8v7SIXDTLT0mslk4L4Qicw/pGrGukcNOKxmYV0cmJIQQ+/dK39q3Isp27/dtQwNS5Sf7+fSRKzLiw7d/nJSfoDeeX/45K/LtxYabpLLszmjxcU7fMAxR/7QUrmJ18/ni654++MQvaWJHlXFsbnhdJv4Ieb6oipSCePy3bsEH5Yow2xgJd9893c4fyl16Pn/4d6nHxL53IuC563yBlbCWkrtEkN0J8DDs97FZ8iX+GcEjDaWozKd4OuKzcEjOegk9Bb/pnFtbzc+8pF370LbfGXuCRuUf8+5RiX4wgnWPqF4e9NNM0gWQ3YSw9ksvbRaeadiwa+dcOxRo76xDYrOJhM+RHkmkMVwR2T7C0uwGlHA6MErxGnFDUvBEGcLabMu9B/VhlzBKxhJMwCYx/Gtlx7ApmVCGg9CPdNKMMiTHbnAY/Ltz1804s47Kl+gMgDTgG2VMyzeJyj/xYTvfK5/ZpxnisFjCaxMZ4lBqqljGUBu8INNyicnG0iU8HOe7JS7oJWK060rrHYHUgVUxaVgf2eaiXrlmBtOlOUDo4520P23cFhSsfByKLg4+Jr67kAh1HuzIts1I1Wqznbe5TSYCW/xf7liwP/UTurs0k5hxrtMxyezjGGZAhxkzUnIt+bjjPsL3P054+usxaBnp8Bi36Mema7VlvPTJgo2AlpFiE2uchv9Ib/WEhBTLxsCsv9jgXLa1MsGIoPlZZGYjOdtJx144qYqAooSr/g+d+ZiwUnNp/mY62i0/l7377y9LbIVKBScZQPmKUdB3zQB0YqNx5peZLZSVVryoDrkIOkL1q8NyJ5btWcTeOqiZQT/x3DZ7aaQ7J9dTVA6s+24HxxyO5mCWJQtSe4uMbj5TQkuP6yWPuRx5xaVe/DrWOQuVZpM3nX30+LtAbZrxObNeXVO72OA3WqF4Ad/aYIAbWifb3tn7TkhfhVyYzD3UevSHS1zXDJqBimHVQrcMTMh9qbkAfCwDb5K6+EnKobCN2oBI+XLOJG5XdUGKoTD0GUHgXdSnbQZe27PoP7FoBllZbWd/GR72JjH5qMtpJ+r6O8BN+uNj50sccqP4q/Kx7CMql5vQnBZrFigqaKltC4MwxHRns72VowRV1NAyI7jn/tQb1AsQL9NjD+v5aQGtZVyWXFxlJmWIjweIlAqhECkeJR29QMnW2LF2gybkRtTkdGPcIf0+NkYQxFdGAd+hQtT5gFURCOxp5QckGGdUvkeg6gCzlpSO2XTZPQM16ZEwwmy5sswWJiRZhE/UqGLjf+TDsWiY7aRxOt1KEHNSkjM7bZR2e1yRJmHHiM3MtUanUR21jjb2SxkqEcU2Uu2YPgdD3AG8+Y0LRQ0nfpNTkgDeDlpChrM4gh9klRskdX5eXb5/Lxb4tJv9KJQu1vgKaH5Oi9P0EXGQsA9CQw78zgdOBFH1sO1xHhq/7wHgoa7Hn+Oyssa3C1rK8JL5lXumlqltzJqh7Eh1PJy4yBNSevh0ltWuZCx/5DpY7UewRdMg9LvqqLOAuD69xobbe1RkXIzx5bB09YccCaKwsRFF1i3qhKSiH2p9id384hpF2CN6RJaJr9h18Pq970uJQ4uJftBVvI4V/OUuTam8k/26oD9F4AE+7a5IjEYv2ux8o7UryONRHBvTmv35hsXF/nDKvMhB2LrknwC8v+9nAqPbSCIhnitN/tOExHo1eCmZR0qqm9yKePuTGXpWeFmOrVChVj7zrNyRZpEk0LI3KLMew9ZqUhyL/bJV2Qtm1VWTJLPv2YHAERJQlzr2ZnRLSrlidp1mgxpCpdF2L28dXOEQI0gi2Vx9T3qa5IuqCYz8owYVEvJQcMXcVDVS1gKKosnmICojxsP8djxHCGyCWqWB5iD7QcBTJQ2CWcvQat8ihtZlgsTWbCWESl3TdKL5kdJFpWXmImYrk8pr4NqoC2z5lYCZhNZjAno6JzSQ16DrETY4j/DsbGB6W0vN7j1/8i0IrQhS3LvKT+SNfmqXDhW+ZDFRDIMR37txqcTfzDAObfHckcPvlbVsR4/qamRhNVXXPa3UfahfnSYH3So25UmJOU7NL7b169y4sKIMopYstw0fseSss8tv3nHFvj/LUTffN7rbksE3eDEBqp7SbhptOt+vbn4W9B1SePmKf3+7D3Ou//XG2v/afTROheOWnoNZ9ZNp7cmaxSwjjMLGaq+lxNA/bCyK2toex+4+f/yrTNrfFI16Dsr9+9u537dLSX9vzlixmoIbM7AEsTHsKNtPhMAB5ZSj4X0XvHEYDLrRzRLuPR3NUPTC4UPgPUq18ab3HflXI0kM5lewP1Qh4a2X+Xdq7dZk9ylDeI9T/TqjKjLC7IcO5qv/4gVoHEkKSm++dPHHIANy/eJmtg4N3W7SCwrYyZUmQwUDOKd4gB8c27aViH3sY2NTkWNsqJfErKhyG9QpOgTY46djh4mD5bjwlT6Nw8+uXuv/Z5vK/bgXTzthzgEsOBeemH0BNFI08m3qEpiUeiFd9IM2hLS1smtLWatQ2kTj6npk9Bl4SvsN5Iy7om4+tzgWTQ7MWUJw6Z15flhoE6O/xzERy4JMTGKC3vGGPzjE31D3VexLUf+jKZS8v4YWiCAUVHP+I4YwAxiJLu5lBa1IfVPhfc1Vna42FQ/pIAkvrSCkIK/Ryb+ElLNtj2jxokEYknksoHSlSz0Iyu2OV8iYS54nmPWAAxaTdR7rKwT02Ec/XGGdhy6SCrADjmISTZVSLiXuB5eTUDqzXYfgjLBfKLYN08xRmeSS5muDdVRnehMlmUScyA28hMxEEGLfxMkTMqnRjn5xvYeBsJaby+Qgy27Fi2atggoadgp8jL5/g1VFeHUzy2CVWbKM7XUbihe7sT130b0hpGi0W2JyUfnZvdTLKdjRSlYdwbNdCAc/5V3P8BWZ6unZqDYMwwm+sbe+fwoYPB+XdL4cQl0g+5kW/7x+EdNHVUc2EGT9Z/YnPTJ/SaHKGaXQJmrWhNJH/xv6EzRm9H9ATW6JNkAdao482H1pjEHjYuXEgjTNbl3hkg4jYpOZ8EEel6r5BBFPNa+KBJqpNjVFC5I1jgBeby8UKSTyo0Q4Y7ABG1Vd/UvJ+3MlCFA9SMVt79ZJWH5ZcqD2XJxcqtodI8xax/o02aPvaYd9xrJtIRMnqqxWWoRlXwSo0WZIrqg6LwzDIBWKz15v7XOzlPF9yJnWGdnDwph84RkczT2nWrIl6gupMe1g/S6BK5Co2geU3jM1saWGoVqccdAVCdxuNhBrmZAePf3XkUC5WQ7OGN57D3i1JH0HT9yKdOIdx0yFF2k8DbAz9miGQieIbUdpLL0TreM48FNCNrivl8VyTbf3l4hoF+bhsp8HUWSsZFJk8QZf+M8wDJ5D1EmiIPx7XvJhYMgixbOdW6Ll2i6b0VV9inLaVw96/RQGjRtvHHcA9omS7J52zyc/paGNiUoGmpmP6Vv8zLghKDOfZ1d7Sfy8YRDTjP3qgln1f7RqPUVIsGEXPv8q/jy4QX7DPAiTduBINXXlzkjsKKQKThzi+PU/10qFFCltIcfpTGtdbCm/tNDIHX7hF2mtU7d55BYEUTfvo4yDNfTSugX3wgxZsDwl/Jl81XaPKMZGymyKdDYf3WhjSVf4T/EJNq2JPKA6lUHyysvumYXQnzWlI7xBkFKl1fzspGA/3hA5GG040TVl9TrHrZ/fJTrCvsA6XSRIqqPSoKs6RbEXNiOOJ0yR/I+/nV7sTn29OUZttdse9QrO895xVxf/5RRCYx3UkqFW1KlQZIk+SvlKENSy1EOn+YAlhwlyoPZ1rUCYPI/WeFFAU9n/FeWlqikiX//DgEE5+oh5XHk9V2TRU3l0N/lBPZJ7T1oXV4gM6wXpMBLWtngJxXOuslxPSfjMai1sFCNSeNtfrggzPmyri9mZ+4N1bJp0LrJzKCnf4mE8Hl+ZcJUVcM/8axCp/WxX9rbxZzhS6GFspN+q2MOqjnjLnfzl3PEPfMqNIPTF7wwjFHQW1iemn6GTQ+rgjAbaibugACMlQVwlZ+lkWKXEGYP2tBA1CKUpNz717rogzzDwoND4DJJqvlOtG1kBgVGBy9Oa5O7SBY9c3FeARuBFy89XEguu4syYVkFySeSyBMSGi99hJaQGphZfPoaw6CpwQZSzgzwMFvGLoqo3TVRoNt3VLfHvdrtZbvhqXTZ7hz3fzqutAcb0YywISnLikPGtuevqrqYqJLp1PMOh82kLWsx6S3eozaeLLX32fOkc2udu1c1Nm1DsP+bEigDhHa/RD2VQTwjIwRawWBcrY28/rPaSc3gGsXXHOophITBta363SpP18XPaWfVetMz7ZffwUPTjU7E/rfSatjFPIquLzzN8zCKhXv8TLtwfkxph0o1YJAiuJOnMmjnslJ2zdHZ/ebiwCYzDMJMeVW9FMoxfQsFqDuITgxKta/8cBJWYdEONqvY9g4py688miFIM5uNPEg7HU7LUAwpuFJOcq5UWubKKE4gf0inha6aFt/IEl9R2KvD/2h3nz+YV5UyXTABATEp/NXmuWli/8/mxF4/bUaaTbo0/ZyKAfdBTlgvDXJDBtzn7jpNf7+GIrzLl1YY77DfgAdZhF97Dfpi8LF6ZrOmQ1vNskMWhY/2OP0idMu75iS9Y6PP3lSTD1wqDFHX3Kdq+EsSE3Yd1qdi+h+f4z1t8YbLzRJKDCae2NNC9eh6TPbcuI/KjzV9ruETzevIkkFpatV9pGSoehis26RWnuVVMGDcZV3ARedW3eNWs3GcC+7GY69HHwLtZxo/NDP9wVPgZSh/L90qEVerDPoFVracExSYq+8kkwjmFYxQq8dYbsAlIip4+UwJJrtrjWfwcuH8aWhem6CA772WHMsfyJu6NjUTRi7afszQ8AsGYGFPzmP9y3270vF6KEmiHOe8anOIGHVckxb5gQ9ftK73tekN3mNgp/ZD9FCFph56ho5c0f/X5EU1xw2+/0NW6E0/BSeulPNpn9VsKjQ1v169xK0qKNY39wFxSGdA42sz9XuSEyVUpBXuZ6kMNKeAbx5XwqqR8qBvcPfouNkSFIo0tyKMsC/swa2B7Btc1wpUkzqH+c9yxhGMbxwgJfT4Q9BkGkwKnsfFi+YPg7L4rP3w7xKSc1mYYw6Gsf6JbBujtMS1asxmdrB2ZfjuZQ8k75+/xpgjA5cssgZSe7LrN6OZYDRKzujENz3W8DNoJIP4kuHNbS/GKoiQ47VMtHliA65iG1jQ0R3eFQNIuJrqB0E62Wj+K/gJXl+PK3PEOvZLO0SOciTSWxKhC7mg2FQCzOQufvfh1NI6T/mE7/GUo2XC19pV9Rx46Hv8QQxzo8JlqsY986CaLN8pgAE5R91taWLjtglro9zQ/WUbvpjUu7qPO9g4Yogpfw9eq+8HruggTD2MFJ5vi1PrzGw0+8dGq9wjbLklRwTHqTelT2Uj8D+n2BCxW9wAQt7tYJ+eTTn3SgNl24qRmkrDuwOKRv4NrlP2wk2NBH2JxJPD/hww923sJk43UR6toRq3/4P30eEKCHb3yYf3WuFUo+2WqHhd1p4nRo78yvlCpaiEhZ1FVrLwmegbrG9GCXce0KtnqDP35j9zdZ/N6ZWfUFWYdrjkhyLkLtG7WdDk5XJtXItUaOkpZZmxZ6PSfxvLk+elK09W9wHsibuVxMEeaW1zVHqjMTIdqJ121GiDrjuipJMW+RjhwHKCs6Ie+/jprfD2yywYpbte++hR3ms55Lv9qfgwm0xAxAGKudWN3Nd6tTKxca6+TH3Qi12nbFquwQbOHRztvukCrsAPv4ugI6oezX/v0k3NK7zi8FS9sC99CCvJkbJNvO5ZpGCCnNxT6U5NYawbHVHS3ssRLosaqSVOf/JxXN2HhGHYuM3gkBVTZWT2iEnY5W67RNOoQqd2zeRO1RMboTXXqp09st2aZ9o2brDdqoHxfoX2D50noO8OmqdaH1N+zh4BoNeXZNLswJam7FWiBMUcPQt+CHcczbKI12s6Y5ahl7SPjRN4/dfFukQoyrkWkKyejE0nWMwy19Jqad/ylbBzVBecuEmH066iwQhDoksPhIPGEbHRDpeMVZw++IH7qhVx4O/kDjtdjgtJz2ZUvFnVAEdT19hRIGsYDeYO9lRT9+8tkk+ZJ72nfvr71Ocqh8ygoyEz3ZSe8AFd1pfhXH0shbNcyoZJPw3uCB3oUbuzXYmxEPgX3taDowYKTQHyrSHhrFF/V73MxiL2njYOJun/PzttXBUIXh8GuuwB6sJkDdzwAbw63Zu9DG+Nm4umyq43hGkM50giPi0+9PU3fsNRBtdrv0dzbfD1/RpIQSbP2ngIwddWZF/DzbtcLRGXoe8gwQIkguV9Z2Sqi5qqmsRgBZdcW9dJdPwK0z536VpVpj3hyyj0BrUyvRExNUP6g7FdQ7ceYNoctm8ayvF4JOT7tZW/Xrj8Jz4Go2D3b6au2O7Z1sajNs9hzxIzr58R1UxspNflBsl9R7MePqXTRGH8BtcU1J2QRtfNSJaEPfF6YUPfO+Cc81y8tjk2S9LWbhcWLzr5SIrtPzm1DKqxyMzLVEtUaTcSxoszXzbSRfIqp7CJlPRgwO0yQgDNPdeWhF6uJYPDx1wqvqcQgNuhE/5USrM85zueK1QU+hcnulYxOcrjXIsIU4JrnrJjT5tD6OzgKEASXIUB4VGb7F9an6B7hd9yE11l8EIJg0xeK9M0pdGiHyXI+CcW+cYKKQyNlY1H3Le17LSSdlJ2vHVC1T8BSQLwrbRyO9odziczPSlhDKsQwPXKDhcUET8MULLNJfeU3nABza2vuCMXvdaMXNC0Ho0WyJC2zJBxp39grfi6ednYPZt1h+G2ff+KZ5nXbzy/2K+ltvY2A9VuzEEbScSVlOpRa32GJ1v+bS2rHqnvJxUT+zfZ1uJVFZ0z6B8b5jTunpUHgalJMTuCZNMYS1GdhWzpTqnRrW+JtD16CkH+4DqNZR4OBKlpztiDYaOx5u87raradFtY64S50iN03kZIVcIkg5n8OKsaFhuH1lUUA2r3YkNFHaQG6YBTZxnbObcBOa0fjhsLSAzWKley8Ftmva4HVGVfBW+sT+YKR4QOs29G+YmAM0yMyuMqPiqnpw+tOeH6ZY8yEx45tt0e3892k6BJ++jF7J6EariRQW0mseBbctUn8Uw5S11jQ7GSMkrVfmin73R/m6oQRsNn3wTr8fTIaPYWKehy2v8tiJqahnG2gyDFxvgaWi7JlHN8qVJVCy8THkMxXbv5ZUp5otVLwsECqZaALCIpwrR4PV3HdWHMEMXD6pArCrSDjggK8OYL6sjViY3FJgSHN747ZQ5NkF4V1rf8C4zj6gDDCESK2cdJAooHMVhJ0Vmm4OT9IT2a0mfBAWe2Oqczvsoh9+TLrEES5h/oc2uP0JUzVc/d6ueiMZOC5IEKFm/bOcKRt/0mbbB1censWifk6apWT7zntITGE6nFboV28/f70UHwt+Cp5I839EN7eUE3YEf/UaTetdbcXenFqjsGJJr5wbp5CWDUySscOBgHWqKdqKhjazulUYYLJpX/Xa+IWbjGw2bCfrv/46pJ6VZnmJmvxDM5Q3K0GPYQX5ObMMnt3h1nJETvjFvQkgm0kmvwngQsCuKH8Pc+P6h7JaYm434ix7qyJIlsUVfNr3Gu/jC+kPGgVn0qR/tKnb+R4ILhpFr5GNhUteV0GeCzVKTzvip0iDRg7FaJuNU1xvCMpuMN317WI8LtAps+l+EqyEmbdYJXuqUIPPJJSEm2Ym9HZCeikVmtdSE1C70u09ohPontelpAXEAHv/XI1KhYBd1zmmOQZAnQVeitvZ/e3Uy/4eB5bFjKgKthe7iJfcu8p0+9pbWHzOmmRAaWGaPBSbrQoCyRLvMxVy+YUggmKqzdlw8TUBBnsFv6D3/hdgnznOt6BWz055UPJ8hyuMxPO/9HnnhPHOTILzBtX118vWqauMWvmxZyNuKCJv8JDA+WPv8Vi28gJzEICluaA7VIn8ZyhzGYRytxQlGHfmx3LI+j72KAtQ5XtGLf226ZDQi3VJF7n+0n4/feu5lRCmuGijnMTev68hni+7oPxay2gjjl2BpbQF42mNHqkF2BcBCLTwEXvAS70AAs3EY00a9grV/sl+0k8Y11+6hgXM7kzq5ridt8DOhADajptnXzt+ZbfUAxAmgVEnX+3FfOfJGXqborJePvpmScW7u4OnRjSProie6jBcJV161jcGd2AQIvRJfXN9Jaxe8blRoUzl3/2TaeL9EDmQYowR9h6ANzXUS1u+Cf9Zq92NNK1uFc/opeb1qJU/6oK8hLjPMpKzNzhFZJdqlS2Lzi++SuklefTcvojmStEoBx2DGt1LwaWEvPHfJeP5QamzUB5gYTFnrzH3I0Wu2put8zFilTtitAmPe7w7HuFhW/Hp6BOCsJXf9UgZM13wPRz8IH9Z1kS0IXLFdGqTtVty12HW8WK/cxFLwXn5rneCaJEJgmRk07j5dwbS1UqNHO/pXCziuYAm/GaZUzGpVa7LiBNuCGKzCoFCq2QWOO1GZKHIS7J3Por2aMGHN8IjPMN7zeQ2itxzeNjfiZdd5pXIaPE5EzFizHKo6Pklc/Mvod8wHA1GXLl0cuzTId56mJI0m8w1RsC13FLtf00A1XqruhdCqijq+Fir8r0MKkbCvkgSgSUvQwjJ5s7hChcr3bxFQzkrZQ3PVXHHXbeY5Xej718uoUweaGAbH8XMa4vRoCJPa4AhltzLKoDHOtdrlMf1nvdGVlFfIHoK9Eob7IUTeI/ydaqbrOZn5D9u03fsLGV59AX99p/8T6TKWmBdtYHfE6hL9NxKI0Zbhcebf2o+pdpSsGmCOJYs7EK3GMOxw47RD9xArk+Lh2dbY9qJE/iCfnngZgF3OBBo9GslDgRORwi71jWI5o87tJ8TIIVWle76obLNLepeGGcwSbFBnuMm0CJGjkyjpS57YpV15OPyfxQUEDhbL/GiG70+PwUJIcLjf/jK+wLuKbxMY7MgThqCZqalqLIeHOaraQFYhyFLJBSQX+2hZfYo6w2bzwB3GhSs166YOpnWzgqbzjJuMmRfUFvXUc4yMwYC3wxb75n4++hai6unJUiobtjnsgk6L9RDaC2LbVLqLvgfSE4OQQzpehhsiz3mCHDpAOivEks1bsJSITf/d2sehrbq336mZgzeYsL/Di1PtTBpfORt68Q71JJkqZdihJp7o/CQNEUW+65JRh2G1iE3Os1zt93WTnDq5pXtLiD9tpis8q1b1ux2PRcsnpgyUnS9hPwsl7VwqUowU1Sn6FcEnpCtnQbRQRCYIUA10NFK6mNVXMmKBX4omZgH2HuknliBrBq2Agv+5lY0fTfneSMtNjvxt1Fhkn9/BkO2pUJJ/nXvjeJIaKUb2wBLZQThXxoVjmm7c75ZnHWLY+9S4yiKKyFuzA6dMEcNTxzSxZXdHWE/lmTlBDNEMU+mpuxLvcTTPrDM9nLfo7SaD+s29djnt/kayhmADnJ3IgWje12nrKUm/YX4eTRHVpTA92xImdfcZ0o+P0DZzOPrLZUlhwXuJdAxPuyU7jp7vhwV8ho+a7ldoLsv9JzLRmMRaUejscZ/K7hArG6LUcZDSdpxu/lHA95KI6HRtLWx67j219y7bBcvdoHP90qfrTSGekCmFPfmzkbzJeH0RMyRGcVFciROXBSiex8As0kFtG/4DS1pCLeKZt5dHoUjf699ak5YYqXd3mAezoJVoYiD6wgiBaqCP4HFmlY7cKjZL5UEQy9hFc8hb5Cb7KHH2O0koVO2AwRtJEC4RcUFGaR/0zdRX8T9WCG10rrnh9Q7KeIQ3QjzLaP+YjQmiqFD6Oyh68o7nlFrUyoaDf/cGYuOdUgGTuubqqF52QkrIrNgtoMoT54ReTZstRZA1AGfr0qbAeKIStbigBFSuB8ys5KPMXnvSHiRfFNleM9XDyeWr4LRsGDglsHptZVLrqxZpIkuiuVyGWZ0LxE6cgrYr6NaXctQZEBghBKuEQ4S7k9wXrobGu7p8GFU0FYmei/QEuG+3rkUSqrXA3wQvwyQoRGbTVeGiH18xpwYulASlAlmyvoYlW1PSwVQjTu6M29ET/MLykiiGdU0w+SFmo1Vs54yp8tAHlV63TCGw7F/tS4P1t3NrN6GLjKWsX+Q6CWJjEXaw9JeMgoTlp93e2baDAHQfjOPN/mtq0rusBKWhZJsGgEgA+EdvKhU3PymXeUcR46wddlwx2DW9LSiDuQb1OuntLMAmJKPcFmZF1r6R/TLBheKrj8Zhl2gv7yT9FiIcRLvjWBg4Voe06Z06YJyfKjqmoWYAG7GGkKi3rTGLU+K7oLt6YMATbGumSdBf+ouFse74tbm7mAVoKrCJ1HqfcnJhpWcJI9mdB6CS+lGqr4ndsBxtKfZ7INVefx3+fF2EP+Ito7U8H/oxQPDZkV9RDX+V39xHAMKn3uC3NkA5mHlnWsENyqDi5lsxxo/KzbgAYvlY0S67RJF/brPRYyagMPDV/VaRI7GLdGYvZKfxXoGIOfmCkp33z+VTAb90KJ73+EUywktOncUn7XTb7R/2KsmLd7lIPuip9o5qlq2M/r+V5R8Kyu0YjGnYamsaa0TrYU4hYs1DT2y4KXOhETP8fGm/2aphEycFOXC37IAjIY8lmQKtxdRXL/rr1nIOV/sw7DEIowvI3vNz79oFIsA60jk8U5EiVKJgSVKQvLmulu4jNtsiwmDBgBUySYpN1I9pRFOPcTxgjAViUaVHdW4TZP+RmXgMSJ2JxewihDR7uLIOKANCx3c/kSwXpXFxsQc4uLsYNZRfBjxnmxChvCJtkr//l7USTHAcllH2ZUROmq1SHZ6IaruRRGwSzjgHjDHk2rRUEXEb10O2MnAcURCGDUTyJPbHDeio00OMEQxAmYL+VT3GNlqTA6vTz2SLTC3rNibsXsDTVfZt6aM2ZALexg2BqpMWDEcufh5MWcAh4exgno5XswynR27t0g7vMvqVQQz/rlWLXIY70H1KrM7rqbZOZYaYavGWq7YCK+R9+MikEB6vNS53oSliBksCZhHKKevk3Qj18/jXB1nmgB2ugupVcwOd/znUJk9q6jT0GnfW2mqTlxSen12DguUnKsFWcqNf2R55yvnuhBaCf1dN0ewJGtbW21ICPKXX+ZGBGq6dL09TkEMEyqauAbr7/S2Il9gjMxPA2GNCK4amaBIEA+mea/cGtwWGoT3/Zu4t0QS620DzDILxFqW3hfBpKl73XwWXT938HiU1Ey+qHP5/6qrYA0q1mDO9nW7HMFGPRaYfjPON6ajJnUecwIcHWXUVtkDAWMmDj7tGdaTkpdAQYd9etFIcYc1GczsOy8r2WnFhfF65rhhZZEgSARkACvJHoCB5zXUYBR6y092ZVkVlRfXql5bsyktXYc19ljmzM18dmMGaviQK7V+Tsis7dBXFamccu1A9ZmxZF6M1lLHn909LfXVRDGi66yhFtJ+cFYnynbHq2p+cYeiOsvcx4GUiwoxztD4aBSU22AMiCu4RN2W8hBevWxKhA9FNT7i+M0WbVIIuSFTOzhZulkX8VtFxKonh0fNLFKuqGwLu1pmVKEoKjsqaHA/fhwl0lY0PWKqqHmFcS0cE/WqS/QjxEtzRO+7YqYl3sSrfJFg5NG5nproLJCftNl6/2Z/zVepc2Ikm7kg9tKjK5j70Lcsv8tGWL7dpshnqjzcjTrugi6y7bCCXeJxiWljErK/Ur21WkpJxh23Sag3L175037wFYZ+RCH4eQh1HfjqKWvtPzXO9PR5HvoOY1LjFc+RR1yemaQ0Utoeic2+7JDeARJzHKhw1HURhoy2Wmkv3FgtgxgIVlYO7zqKV7qB0JwaJ01OIxUz6CObmDVIxoJ0YgjUYm2oj7ZmrZqRoH3Rx9iKzOknxbKMIodhs8zGZrjnBXJaPNLrGDSqx0yE8g+SfCYmvDqpThVBz0lQe8NjH0KUWzwKg0nfVV+IJGTYuqCBHhl8YFGxmvLoHH+1ILpQyj2tXZEv+ZVgWzfGsZdu29HpnGVEAU/doCjEW8wfhCbRa54YicMq2HyGZDKid3lrBj1BP+E1XcTDc6mQrpIIbzRUqfWDZHo65DR0QLGiSnBCEzlx9w2psr6UZIqf+iCH2NQ562Le6km+Vb0leV2VjXBpFF0BHhL/25TyfAolF9w33w6rQSdlVkENNyQrsIiJ5rCLjE9NCcMYof3iNhbJZNUIGWDI/SRQimtpsD9bvKlGbvKOkn4sncdJkznYjUg+xt9v8CIti0S8d4SnAgF/dJML5447LZ61v2uKRCNbqdSPNCk5l48tZTdSvl4f1h9ciljVthv/+vg+DrC6KVPxbS27JZr78/ErqNXv3GzWb6TpXb53OwCiRVZbjaM2uNbEagTUO+xmwGqjQabouxGJkblUi2mcj0/Tz9WpwRMlsnSCVyyeN3jz3xgYd5e5nyNlM/ZR0UybEkgWss++zjwwBVYrF+Mb0YCbk7DYrd7Kzmh3hfc+veHb3gHDlL5tLoEI1Hr8uiDbpnYWCcKNO+dACNYONihw/9jPSos5fzuf3tWGh3HIo4Ef8BFflUv7teVCb1uFyPY0pNdrvjZny3YxM9nHPEce8arBey2oOPNMaLAMVw/Z0hjWRY7n+lxlm6jDOI3WshYqL9ylI19jG59R+/5l4Co/dPFBZ1l42yaS2NyKtMe+ceDNFGe0DO1xfBezLPRoWInxS2c7rUP0kTK4w7Ba0M+QVmhWKUEkmefksYz78zyCYXykGJO0/I0GaFEjrYs0/H0CrfAeBd6gQiqFyW4hOrB2iAjuZB7aHroxp1XYD6TOO/01VMv221uIjUu8BEVelXNEbzi79kpq/kbgrToJya/U5DHGn2J2CxUZC7mI/7LWcTfgej1VtvMk0vR/yWISGipUZjvwW7GtnaJiPW8r9q15/gqDZnGAN48oMwyuK5DUdThWsYS7uVtHn7mo803sHX8ipcilHvG83W7PBk8DgQAOjAV3nXeIv7iuis4/bUwbQl9fnTwfOCjBFw+9DHtctnGPVOA7QB7Dek4Rz0HVwaJ6WFZCUmkmtnuVoHuLKsrKhbWpsVOcG+smuyrQyI00cPcIkQfD+iXmstuZ1TY528CC1daoriic4KuoSHUtdFWaOUqLqVZvMdOnRJWbEduk4oDvsXHN5nkBdLGixIRupCG3qXJ/J9HNHdeTjRfox3aB4xUZ8nCb5Va+TS3Z8pBoQzniSAVCxK0qYcJl9/kY0yDCJ4izbxZHAvjR/+SC4/LAK9LEXczSKUt4LhBjtcvvlLgjvdUmwCPOsGtipOimr3ZnNHUNVCsdVjvTIE2h15QugSIcKBydwAnCmCd0C/zrpfbPvI1ZX+JbCR1g5WARG7Sp88IHb+GbUjRFHP2ucxdtCcL9NA8VqcrkN7KgbOH78WFBp04oNOh2ULx9ydF9I0KSpaDYYA/k5mjHDTC2GNiwWtCSQM6fEgI0B5oFhE3Yz2AbBXJTbHQdisXhRAr1HwlIooxX1eMXrZ/GqreaAt6dhlHTpWvcotkXdWkYZK+4atbCNOrk1OG6q9eoHq7D8o1b4dRB9iwwve8MOSNjOAeVCezcCPYJCoGvyHnclNPSnQwZlyHhy4PWd9th4rbg3mEgeCC8F2c/Yb0KOp4hF9AqFwykSINbqg/bgv2W5RxwC2CVLpjEIVdyRs345MpWvTNyRqrtPndpI5qeOZmKtTnL34aU9mwCplhcqfjvhuuYeYkmB8sYBmLITSdwz/T9QkaXsaUgFiAN6ObPzM4pMkq+WUlZNZnp3Kt9NkTfUXpFvcpVrJAFjlKYygV1cA733nVmNJkcU/M9p/6B/FN3IzhZn+XmfJPEwZbF1RpM/og1bFAdxyodOtfXZFDa9hBC7+8RDG5BhYYhWcyyDCRXyjxQ38LIQ5kYKPC9Je6xhG53r43a6e8eotkcwId0NC0EobCg9tIC6TjtB1FxS5FibdddldL/0tTw0JWqQLC1qV88S3VTbyqPTLXcWfFrT+/rfCkJm3rES314qdr6mAQCEg8Cu30b3HiUgElk09xi0mBkWlzk1IQ2l99ZhF+j7vcgb2M6n3YMGyvvmzDnpHJ5GPCP7cx8EcVRjoQWAB8ViFRyrTnpART0h62wDmkcTFpk30B5lA1et3FHlo0MeMRWZotckE0HL3ZQtEGfZSYJ5R8Pod5ID6B3tEGe//pmQwb/DdmcgUHCly6/r72CC8BSCzqbxemwTM5fXtkNwm/j9MZFlMnnW8FG0wyzLNOvdtMsAKFts205Me+WVdBkcXFuhqO5gc2oYpPrxVMz6mp61NyYBDJaTccFEXPSSfCVcirGuWvj5C5RIR/DOJX5whJ+vq+t11fMFfTmSGhdxWAhTVRC0Q4YbzqMBwcYJIJaMqYfsKAJxOodvg8DM3JgTtqQzagCSwjvF30XbInTikDnE2l1IK68CzBuUyL8Hh4LVObNRIzSo9iFFr3uVtH3XUnkjLhYel+3lwFumrPh4JTlPqGKXdvWesxTi8mYEYPVeya3ZI54xgQTziFPDxccBn01Qg+kCxvLLJS37FfLBvo9pLCw7Jv2uIEnsjSsFRTnto9o3imb9+7pfI5FK565ra5hxuCqhupMT64iuUmDvMYNMUJfh5zyDBLDeunl+zItg2muIUT/DjTkaZ2rEqvZDZxFHDi14pc4U1dzmaRPuWYQiEypPH/1Y0mdRrC9shUlqyWQqcGoClhTuep87QiLbLYHw6J1jHl3FHGhaZtgPkNBTpS5Xv43JsaCYGPu/D578VuHRRQi6v6nyu1gbZiyGoLZsqK1pjd/VbrDVFgbfHa8sTK8x7U+j9OD7tzdIsFV+N1gCxOYop1STU5j0e+C/Dk4jDv5emP94mWR0nLTdak1W6PYdse4J6mQPPvZk7sGnRVyF1u7eUlq+zFOHvC1bJAifqq7W4lFWXra6uZj0DIyBOhBXPam09JDMLC9I2CyYEIyUWetBjE7Vdst5m8JlxXbr5UFt2tFf9vgHs/4XH0RlKplVHOfcLGvTD2CaAufqMi/FlSJesNB1Ktl8hkoNHISK5OVfaMAH+XvZk2v40MFuZ5JDyhUIOiABuQ0zZqS/vrrR4kXH/mlDrDD73qjGCxkxzNACI9vTT5pXRS/oEeoqTHKBUBGtaswlui1hnD2e4xp7h/EwagLdcFPq0LyEdQnWKNhRN04HJRBEc/cR0Ir0raIFcUUXxV1vmaRq0jH5vuKWZ77UpWRbwuEiv/CppnWM8dEQNBHF/pquDqNOG2qVPgR871c6V00PmwjZtGkKh9bUdGHEXKh5wnhHfd9aIUuuksxCBCAo+ckfiMy0RHSFGPIoywV4xkbz79FReVHqbtqpRidi0R4aSWk6A0E6qtKO9BgeMspLkm0O+qtJE7VaV5rb65K+4pU/ThG12HH3ZX9xCEUfYHqPhVnZ2+xlUPYkDVAwlAB4TnjO2sHmpUO+IG1zXYMGmdNmHOR7+lMkLWtb7q7Bq9wlmNiNleolqNFI5Qj1vuMXsuvetsJOZHz6ogDDSIcVN1bSAw1Zx9cXFYt29y85XsDi9pJJJYXGpa9iYFpgNKVJAzcJWx9fVy0NANntTQy6thg8idbUh5fhWUCb9BcT66EBYqw11jpa1ph1gEBxDrGLxPgD1M42ke3dhebJ/jmfAhrKytMaXFxTUn9slWxXre4i9HumLBM40BfX3I0v2IeympE8SPi3jkRuHX1ehAMItFoyuubUFP05Jc9R9/NIfpLRmpJIbFMJhjnRQrf0kQnAu2D5AEJdBzLdgc5CDE6CqSq2q6t5qbLhg1arphlPEtnkNTZCYvXdat5ubnvJ4pzmEX70wsYHk/D4tXtV+5MuHAgOUU7ndND1VY4iUyztNZURONU+fJ5Idb5oAHtFhbud2EmHqRMvsvC33flv5mXb9GljksFN2EUZ6cXK56s2WOKfEIIFfT0Swd0sWN/u0LZmL1uahPd6BPZNA1ju9D8IAJOXTuikFOS/BHRRAJT4Jm9c9zgEIZwg4TWYshu6CHhCmIGZICFeSHg8KGfaWti0ATUMUTDNFq5b+gh8Wg7yufNdvSKQsHdGSl8ccpxpUprgTjeu30qJwIxw6wpCgFpqZjSp2q7n5SGGS2ldR1is6hho9t++wgUp+ZEhPNxTOcfe997Avz9m8YyIuFWnseSRxq1t9sKZwiwnRnWI22+en84pefhSgdaP4x7OaPDOqc+PbGMhZXf9cq5ZacjfuF/oL+vBmVj3rDU/HLy0PdE+ZYYht1kRn4nAbVFWmrs83zEW3/ec04Ujudt1c5fRDlJSlCmEbOQxDQ/iGctiI1a67zatbWnzFVsj50nGW0c+maAtt3pXCVEJmz6RpoYqS94EeY3e7jTZXPPaHgk9YTdFX+actL5LVRVgu+OZN4Pl9+QiHsCvo+S4sQGmlKpCK+hGbuyEK1oApoP5BC6CA+pBgGJkVDwKz2lTuYzIfWL33PdIulhpFlvAkN2IfonFUarOqvq8xjGAKVFYGVfHrdZSIyXCGVSAUKBR87Yr7K19WYsQivA0aOTHr2EVkCqP/vMxMcsnb6LZ6pbORtpapNNXX28Ya/EvqUcvs3PJvmKgbP3pYc1LKZEnBoLfTKEumKa34kUbuMEhC8gTymAbi10xm/LmXIjvixfqNN9oRYqGp4budWCcZ2qDEDpyDiyn/kkbdgbTyR5Ygt6+FJcwNhCW/Iqj5zMLk+tTJxJusHytlgAQH/wrJGj22v0RaBA9gl2N/SqaT1sAy+od9xwtqOQgnrgpr9vxGXZivzI84PpF6BKfT+NCclMJar9X6DGbiC0c6O+oexcEME2SishR271gUQ36qffqONnMLf1v04/enRq7V2GNF7GdVY7KJGbHaIR1dRDOpnSX525VIe/954S5DMhBZsnR/I4HXSiA7S7x6bTBJtBEwXXgj1E/2H7MXKLoBp939RwYKIrKbHBbt+ERAMUFGrQHKBWq0d5R0VmXJ7gCE29PQrqbwej8ifG/cVCsEbJTGD+BAqvYNh744GWpC+xm70cKuDwzP7vp0OV3vGvRlIW9V9tUKvzhSDbkXVzlLYkKh+E/uyIvy3WLiX7qIhlBQnENt4UTRf/U0yxpun9MIfWoeUbzyzotA2Q1HiFOV5D477yqL76yqbMMpday4VQCUWiJtoAwx4+5nWNk/rNw9ftYOvZi5wFvEQC+cIxeOYG4zb1/nAxfU70E95ksaGCV7HOk2IBnsQ8Sod8pkgX33ndBalMZTYP4BWunFI/VzpOltVhB8URCdkq0p9tqlsiVxlVzUFZ7yM/q/VUgW7N/EEA6hE0Bn+TSaX69uwfqrbjF6r6JjTA6Vpo+HMTJpyEnE80zI57Tmu1DHM/Obs1rqYFq1X7d5yJ/tsz0qslMvUn5XHe6vdm3F/HAJy6DpfSplqaWf7t1SbBt2W7+JWCuOPS7kwN0avp3i3uxleOKi19D3okFkVdrOZS33+Fg/qcfeA77obThMhyhTn9JJOWL+4Gt+lHYlaYoJ83pPueGjbymUDfp+LW9KBPvnaT9zl5O9nK/lpee43FFVRuei/SRzHD9sbDB+Ncty30F/AF60h+6+6SNMSsOYFHvwN2tNIg79QjS+6OBWuKlxPlmpux8UmDFjFU8ImKZdwpwA6l8hM/m++3Hjec6kZWfdMY8KmexBg7EjK4negGIlOLPJZ5gsfWyc2ZFRE4pilb8E9aPND+8gWkijK0jjFT166nfTMOAfQOI3o+gqp9OeC7l/lS2aShUoz5xSgPQw8jgD1u+EwCwaonmZqQLIQ/yXGx4H8RKnfE5AYEQ/tJ5HuBQ4KyCwr4fRH0V/sq29OM5JQ3HLZ3YTi/Y17xv6+Mr6M8/dPK3Czrv5MdGqz4MI8eFXARn60vKjxffLIP0OrrNkuLsCzWmZ7NznLgIbr+XUy5laQTZchtH++pJVin2fxjOSDgHJXHlgdjiVqJRj+gzuaU7fp5bwFPUjQBnvC3j5AJN9OC1R/me5nvOC7eSzxexZglj4uTTzrE8eRO6LZrDKXFCB2WUuLOpMPMrN4vfKus7WEQnbuBFFODQxOixIYzG1pL24Bzb4/fFlNViACG2hMFDc32PvcON0wcsFWsoRimdeBvkQzD8BVKSidAtbauXqeaf+5Gn3UFfc15skrmJdMND9AKIluVlmHnFnEqyVSIsMer8m1PRLowleVoayxska6Bx0lA186Wy237KuVvssnpUu7drFj3dIFjcQF/V+exng0XwhynzDgujH0qDIPTEuVl1sBU0NjkKhonU13LjPeniyacWqahJQWjoAFPuhftOs6BXbbV0HJJHWy75fnfj/AMwQR5nJATF5DXFrZsRn7A8dIUfm1qT8JG8/iM4yqfwe59hNNKxU4uhLnAAc4vvYo9nr/YxQ3+ut/p0eU+5Jp9QaqYzQGeU2MzsLV5MB3KyJMZnqLOhScQXRyyu6vB/vCjBbHIsaytaJ2rXvqDNbHeGNf3Plnkn2TZcL+akQ+D5qa/zWnBoNPMhDMqiNFm3CIPz/3kMD4wqI+SP9KWA0ZS+uyK3GIygaVzPmhsFwsYn4kOY5Wire2mzn1ocBFsNI4064+OG5M0RpPmYwqp8W9QX5d68exzujR/7MdQScVg4xL0Z3keggRPK2Eo8imuelFUoXtmBIsFHj+4gdU4ROw0KlKRLN/VyFbQ6NyP1TQxJl/VswNsT1jACA1pF8Hefmi7kjBekzyDNsYEkPnpZl/+QxWOMbrW007Wl6m07Q/YyvpD7eUynGu9G8+pUBrsT1IOsyUbN96sNy7mYqkDV3Wp3wsVFnrCVxsRLNWsyaYOxZrrxJqPZtngsuLbTg7Q5SuLJtT7YhcE4Bb76Ob4/9oOe9m/mXR52HezLODOyEBzlQpqmZmaAziGd+wdpWFcHcxfoO3NiZ7rEouxdPwPX+tjyNuPB1PL7eKAP1qZx4/yAM7SnR3LqOECO2H0UStrB4XvPzcjI65JQ1zM31Xw780NhnZ3RYAWEmdRxfZmxqCXnM3g4NbKPuaVbtWaJ4z1OGUZ1Tr23+VmWSYVXOXrzXLnUrI8SZcAuKgOBjnosxG4ubP0VRn+woWLItCi+uiNUFNGxtbAyIZOKCa3fs6ADVe5rrAcN9AxV9cmCXzoR6e2SQRG1Y7S2fiLPuvIPV8DHulpL+dtne7s/EBK6Tp7tKOG7+nrnxE46k/GXzp28HjpWczQ6mjWDXM186R1DFv9QFEt1ZObj1mXxYiXEzVlpoXuQG8KVaMk+GkOiv5mbL/YM5sPyyZVWnJ79fUJd6kjab1fbD5J8nAOi3VF9uF1bWj1uxbggDfcZIOkCXGRXYiPbo0KqvsyKqWo6E/KNKO9Rf6647LdOsowIxyugwIHUxv7lhdNlLSN6xg8py2xGgItxFjnpkDnIdhKOhX1z9ODYhbjjE41w+yrxQ0yjQUsIzsg5+MqE7kCkc8kX0lxKzo1zKNpPp9KCHlKyEfUX6WVioydAzfQT96vsKfyxtAhD2syEekEJ47FlrVEEe+lXbxLXDezFeD+j66/HR1JbyamRAsaEHUckiE7VE9ZxyxVEYgFNTDtChQPEjMboO6o4Nc5eOZuzBIDTqGkyR3CTWDXgLCGofwIaySX4Er4bo9B81lORvKZRirsT7KsdcWq0h3AeEYTEyV1ZMdy6TMiNl1JZkK5N7Q9BOjL2CvAhdJjfYEdiyKgR5H7JKzQk2ZMQ+aCnH4oyBRNw8LnKj3OAHImuxLZqqfxdDMxVok/olBygLBd8Vlke4IPXVf2EIFX1M6qC3pZzSCcYU0kjgLm+2ExS9MHnyMmzcJiVssqLtAbUgWJy2HAXMLzfY42tKofKj1QX4gm1QLM3wJt0l2dE89oPotjxw8Ie9oSN9XBbsguJU53RjBiuZPbeIeOMq2J2ApVMXR5mPBuO6IFY43DStNev136r48m0ysnhtCjnNOqcATb3AXEdc/LnqCzVIGKLCkdiyZPTqkTsApdC9F4if5NtaZIiS2LAHz/lnlCET+rp+O/LHjF4F4gvGLvGOrgN7f4d1UuLVBawwJLGZQEbmLzhQKxdTFVivlbu6pRN/EMbuQiAPZCeommh6GEkLM0XNaJhYkCIXBZXSfkPR5g49dJTNwUFj66NTwVBL+J1kHg9I/+Og05luhrjrAFgKZ8TvkH9ZVS/FlAd0ppScxfRTzAFIdXDR/VNU3ui+WvQUXG5fmuOEt7waAqTi9KVVuhstV9J+wXeeJDswJcpfPhgdd5jI/m7qC/0Q5t8bZtroZCOL9iyeZ7Tnr1Cnunx5wCeMjCOheXp1OBJVqfgW8FsFp2m3OYi7sXWfmcFQQdXUIFqaBj0fsej9hxAdYxazr+NHDIuU3NZjNQRKkYKYi/9REaK4up8AxlRIygfRjHQxQG8RjYaAgJ8RqRg32OJ3MDzsm/XjewVbvYh9cow9N/m3OxluiPA5nOLnlU0rfak500q/laBVo5MVFD3hWTyhT43byYNmk2zxnYjmHz3k/0RtqGYkpx1+7DtbGgnbiY3tuYCA6jGbRUTFudI4OiDBWdQYF4jOflE/osdUhAjQOX77EoOSm3Y5/NszObG8W9Sv31eD00rABdIGntlwMwpwVPlyXkKIU/O0LxxiR0WL2I7XliVY+1jiq6GN6wh+Hx/f473zGr/U11OMnFC60RwSBKRjYrYt7PPl1xDyCeqPW+sXHZN/3hoLx4v4UJesZr63uxodRxpYJDSSufFxDKRLXXW/TgPbHaBLDCvo8a5vQ6uQmDet/O5gORiGG17HyoNWr5cS4KqK7jtks1lyfT0Jz/oM/vqlooX9SwXV0jvo2muuhyNZfW/OQ7IFlC/x5ML0JpoCpncfhZVEz+JiRfA4Yxf0urC4YVHBsWrJTx4ga7osIs/233qKUDkmOdD58IhJDMFTTxorhJZabu4GWbnngI2DvM3ABeeLPzWYPSP4Fzi2i90/efwWP+f/F9NV/cYdg06ddIlTKRZfuImDOGWzTT9cpQ2ASRmYjfa1UpumppTeqQcoX8Vs/iumK7xQqitBf/q6l4yvK086GTTfJkfpNzAicJr2E6w1tmed+5kCinsAJhqk1Oc+YRCeA0Eh/XNBA4+TlnB0WLgQGr+bzUooUKH5qDXtQ57uYybAuw08GURWzJ59hMT1+8MOygW2ajCbrZyZGVzBkNn1qe8KvC0aV+D/ZmNOcBrufi7OnpoQSXTVs3eUWA4vWWcrjs5MUh0vFuaHqWES3cDUmL+e1a3Lyk2beoeml1yQbPcTeIls6J04Y4SN1uVakilY9Rj7jEpKzCmtKbCAf0GIsbZBm9DaJlJ4crFaf/oRa4jJaXy7wmDwll+ybOQOpzFlcYR9r0DFVO5e0zzkL9r1u3cmY6NiV19Vd+PRNVLs5GY3H2VTjtB9Lm2a4tadKI5YdbV/mjShMDXrM2V/JKgLVp0LLmWEB7d93EuV2UNvXtWUA0q7F+513Eps89JW5Twp68tNm1yEXgRRPG/8aBFNpDzYnXUnPYB8g068YGU15eHtPeOGdHBpVmY1eftIh6NlquJZw8AkPhT+xCQ96sp2A9tBhssWcXVQWTa4PGU2js3JG2DvTnNHtxx50IZ42cOL97Rpq8NmzSo3TbnqAjTxLzes2w1IqX7KtsOTcQSl5Ffwxs4yAmbbXVnARCNXVN3+bXKYjizqLCTuChbN1cAnEwv1j7ILzjFmDSLnVpS+B9ChKj1V4E2AyKMUiof5vYbbjDiX5HMJK1PZNgaQ4GczPwaUs4CmwKVQN3RMXHxTbuxI0theCUzvjMYQLK91ued8xu4D/eqVuT0b4lT1nZsfHC2m2cRIKFZI5tWXWtMWM20MViNzlkJ3dQkD54DMKWCNtorFRrM8/zxqZKPzlPqjxYeuZMNG1SeHcapC6MGS2lVRaSepMYQ43J7CJLrSUMa4ym03IsPRtecb4fTiyu1YH3qbCmwd6sTSfcQvtMa5NZxpxQQPqGQhyqCU/yG5aaTS+4S+24wR1KwsKLrxB8Qsk6++ujO7tPDoJfRbamUo2LGV++2zAiZRrTtnRvK3fFWzLukfrz3CfA1m33pdFa0+FyiPfjUutdc1UOdAub8iGe1fgP//F9wTKv/HS1fYsjbjXnw8Fmb5sczGceJLclvPyGVB1eCYo93vL5E0kPTyS/JIGFmBKZ8yOZsiiIMjTVnI2hf+YHsdVJp4Hee5wpWLQqWrMA+vLgh5huVO9nN7OBP5sxtjGFIjMpxWkY3D4XrWRs5Cg0MNZmkQ0P3xfxNsn60lYJYa+LCkIQxy1fLwk9ZrQgyn0gaNsEMJXJkgxXQkGnpvgdCPdeiky57VD2TKEVJoS+6a7iKtGd1ejb+ek7whSJAthQuPD6PyCT16UPMV2VYAWufUNCCNmbBezm4gf5a1Y5NXYD/1yUdyrUYZ0R1h723jBubdY85pxqKH3lsLgX3y+Fp3W8HkZ/oIuqE0qZr/xT91v5iuIyrUNvIvhIV7FU5h2Bhucp8gyAaEbuKai5j7X10VmpXxJ6SDul4cGcy2pb5KPYrXQUM1mENB0s54z8BKJr5pc5G/lBoD5OAAZpYSbwX4iVT077U9KmTAu50ZVCxvaHWRxxXOAWV4Y0UmbcdaK8E/O0mNKoL909BlEkeqItwCVt2dXMqOts1VNoUtAL7efmjN5fxwAi7sJ9C16LRS51SyeX02HW0WkWBl2x5r1hKdwHBIWaIxK7YGNnwzFUJ56bqxTfb6n1aSjSpXmizesdfssKS/VUF6tYGXr9BAryFSE7KmmfQALRNwkogz7PC+OcgX1p0o6Az3wtliIurfRQBturCke0BXi3x0d0+hG1skxB2iQQO8hoWrmnGO7QYBHw2AgjvQLAVE1jt9yqrWh2BLN/pUTatS1FeLw1mbP/p7UnniHrbNMFDWb2RytBAAjkvJT/22yVB0us9d8m57mL2hjojFuq70tg0NE9tpi6iwgI6LYyWOS2k3A2YxW26YksSQZ8jfkSpwPCks3dV3wZSacjNW/UDFDbqnViwufGEcoQSHLFqXzNXrqjWq7vQrOWsxbQI5ten73nluRdiotIdYM91n6LI6u00GRaVmJvVaQCvA5d+oia9iRN3Iyjm1WtiIONTpQ2aMPumvqc4O3nwlRZc2ZBUdNCZWhAWMqvPVd9rGAz5T7shf5o8CxHLEl9Im3RlBoynr2TmviRHpE88w3Z3mHHz0qEMrAuK/MqGAPj9DrnbXZrhdFED38nIrDv5chtP1+Djjh3dAYF9NR9L49DrKp0CG3o8Csbw/NI4M20BFfYmIz0eLtU4lt/TBrqt87OvUfPYTSOOdTQGfoe6AlAczcWW8mU/X6reZOutm4gQBvsPb4ksBv/f1949YWHO5sAYnYSPTbwPgO3avyi85ERyRca79Uvz5xkNcUwLGB1ATwXrQvze9ibAmdv6FHCPeM88Kc5LmjA87nSLuv8UmScHjgWsUSVT4KyA07ymRn8f9VK+71ink5/FTO0/14xSbvvNfRuaUIvlx7Rcsk4fVwyjZ7nzNbtJprJyViKMSfj6OGQB799VdLrwkeyeLn9WaJZGVvvPyjnbpr7mWe+Gyh/n79dL8pAo777rszY4XjptWez/vSPx/NhG8Ncxt+TGgDpWV4htxw0RyGGyh4jHpr9zCVdnO48C/J2+zCMURSLIeHvS/mrv4p+TPnEyMeDnh2IZF/VOQUHf/JZ3dFZyQD1LRwk3KiICI3UaW1zi0f7w4fOthLX3QpLxipnRL1cqZzTfWpHT4/8z1CbFo7r8IdbL4acJ74wFpsfUzYvWD/QOh5i7PPS2sccTBhcrCMOr1qN1awyqxek3X1OJhv2On4ROpAhgY3Y8FC4u/IdsBuQL+vKNy6Rv9l6SR2YjR6zmB/3zoQXxuSpm70MYgK7Hb87d+1kCJD9dNLbdku0Sgvz8SRfhTmO7xms1Lfcw2cZpCO/AvuSv+v9Kj6lUbAx2a3KkDlSxbGWefoIPwu3LC+0ssJdlg1vUjPKQT9FXKJ3gWP8qrrblHySn9KHtda8F75SICIFeCyqllu4dMwZ+pgCqy8Mitk4zWdTwoOJhnrCz0A9E3cziCe9IVxZ6YbCKEjF72kn4QmVQRjlNaL45MBH1bnhK2e8zEzsJ4jPHLPDF+9ED/lNyyP0DN54paVDXcyKoH2F4o2rNiGMmCE2MXhLaelXKJmJFfsqlR9r8daBXXDLOWfZu0bJke0SexQ9eypBhOF2Bstwnul7pniLAr3Z2gf3qYjG9ZDB6DHw1vJQFkcqf/QkMq/azsQQIRpuHUqLATtgsb32BdcnPLCFT8vM80HZnJDcLkDIExmCas9qsuQOctsQu4x803hFuC4SBfRrE1ttj/RE7A6Hm1CY1LQrb0O0gONm/PJ61V4OihSrOJoPD0Ah1F4NwMFz2PtzaKJCPDM22WXlDZeTpykv7s7dYLknFj3MBfoRYSbZBUo3YyXL8/kYjkDGmRG4+zocxmx9etLl+M8KwQkw8HoeTnn6VsXlW1sdrlFxaDqYzt6CkXQ760RGP14dzMa5y1skGEI4F31EtWzqvlGaYggqhZEcqyZwUdhRfxS+oFPcIKpZOLy0SaOuj+Y9SBKIV7kCECAHLzCjlNU9ngi7iFCP8zigZHoKinj4stdvO0pfvV8FdUb/HE4tp/8qSlCA0+haHa5zCaXklThvFrfiEouecIkVq8w25i0f83Echye1hvfyZ74tPb89bXyvqEqeady6JHRWVs8jAKfMYuLJLVCECqUXL7Vme3KlImgSzuOR1TSmxMGzb5cVxVQCUZlgRlBFzYGq2xlCS6kuDp1lNuK2/FgSx+P2Bu6w9+mDyPzFiQDz8R8YhCZe3EQKDQjt6TprOlthUoBnOwNhXBNRv2FI494yqCvJexxS4PyCcO3FYCrs6ApEnoE3pV9Z4TUUPKriFMsfkeN82kETy/9K5X5RYaba5YYKmgwsUVqQzYg/K6h5iKdFszhxt1mNHA5ktf+I8/JwQEKX6Put2+2MOPFmSP3kubTKExaWF30s8yaesjOW4w5LwaILsWsjcQWzGBvNJn+YrEK1WCUvlbdEgzHZgzMUedhYWtkDwM9ycF9hOHivbtNCzIaayzBtLyRsYFjriPPymQfzmsMjd4ue0ZrA1R8gnoS5awqkLe//c+efu9Nz8CWK7Oka8GOH5WtPqnGpDvTok8JHk8O7FWDdlZ+MZU7S3f8TFSetLmW7nBjAs2GH94ECx4AfM5WTjmy0O2Ugw3iHqmz5MYQoIsveD9ShdiZzwAifV7rulGYE3snaJlQ1uY4tG1c3B29yLZs7LTSzSJ75K7c65j0ghUAuuhw7LHrjKgI1NjzKOKx1JTQIapnze4v84ffSYmh/MVyW+i8i2pr9lw5mPDCyhg6MVR5oX6F4C9WpjXbUBH29GtSfKGYvLfEKT1YrN4Xm3eSZJdAoTy7PC6HeWccva/b6PUAKrndrwJ7pBnnLM6O0G6YpesPEy5Wc6nxQBJt9diKqhMijmoCgegnXZNlqB4jBNXN+HlNFWVFqKR6Oh8WK4N8r4IesvyPpTxVQ5QWljhXRPVJRf45JYVND4yegrmTgPZo/hXs7gDUGfaOYHEny9Le3rI70j3YdXdqKnbrS4htVJvpYZkFnoRLuKREfFr8raoMoaL60sPcj0/6bl4UWUMmltOW/vUeyQYLkibNCnCyZhtoTjv83rYlwDL4tGL++AYFVGO2G0TGsbLm9WMZVumZzeJ+P+Yjn5g3/C2pQ1FivzmVzNcmGWxODVLQIr2cnLx7767M4g5h2bHl8CTMgMCJiPGMbrKipRLyB5NmhTkARHxbTn2rJ4kBlwPKNdZFuf/3sZoJWb2QiWPESbE3iUUnKDcQuRrEJjusBsV3T8aobfI9fGwK1mOvU1ZjM869FkdX2fqjpl2iLee2VfCldLwh5K81ks24FbWkGq7CbczlTefMVZ5ZjyAvCioPiQhk/DnevtBigbT0NWvKwW+iguEmfNgeFbgBo3i/VuhVbazw9OsBBgBJDPw4X19Bs9C3wGNaIAHUBZHzhHai6Cbja+NQEs0U54prdhtlCbvv0R2/QJ20ICVBvbRkUyeuPnQQAI7boi8WkaPqvRPEuVpeVBIexfQx+/A57I9UT1jDAVGUg/cewGsoAdCK7x545da+ceGYc/StcBm68ibr64q7miXP0ZGPdblLWB6vknvkj/DBLzSVU6vlAZB3KIOSvs73sYyXD5+U0iq3jNMv1C3gU4TvJj8xWgQRSkwOTW67hU1WZNsPypLH9k40JQ6MJhdDdQ3d/yBJ3DpVzkcg7xN2ygvDrqTDVC4gcT6B+zSvMulvNdezPVMFyQjty5SJqguoZm30UFUKtisR/0eBVrfovDd6sjuZH6DlWg1Iq1JTrYOMeZu+pnPcoMn9GpV/i9KteAzPd5G4vFZ8NTE6c3HTlD6QNHlC8zfWLRZoLqWP/5fsFd3OG2TBqh7mSvssti8PKRXaOj4IY6E6zCxIFpdt+hyoGQhFPdx2wtbwFR4Q0UqCNnmalkG8Z0ymPk2GI3BOVQ34Ah0QQzQhWmZ7ZQoniGrex54A3bFx4l4MT1eJgGvu+f9QYbHYcryZX9h2KTd0UJY+BV/2KM36TKuktyvGsxardzByV6EViiG6ilG8N1dkYphczYlny1xgRuIipB94i2pxEK2h3Ywi6pRYDlWGSACnkXsxo57AkiOdaCUcnjZANKvKalCWTK06ik6Dr21OMCNYJ0La6cQKgCJeLOKJ5YZMfpBocK6IRx3Kc6NkDgsGxuyl7jAsJkQZH8feGGYyoOEehYWs4YDmn8qMzzaX7s4C+XTkROapi+OWu3QIWJKcy1kRTfEmcB9oqN5DdEhC3uYjDdcG6leLXmaRjit7VuMbBxN4MxbPqUUnHFGDLWdAPapwn8TXB4+mFdUxDJRyPAFngqa9L+uXULhtIF/wI8YkIH/9QYELqXO92vF/cDs4UsGJjnf5nOPUekiGSyWmzXG5kxOm5qBzrjdNM8XxJQmUFUE+4q4C+gcKQ+60RbsgJNtgNkk7esWxTgiZa9J27oJlICK/bRdzXR7gMirfCUZ0mbXaLF2Rg+iy3HwPXXAmvH7KSde7/aVyRl2dSqtooUvF0KUFqz82l3u1BGSuJEprStJq9gGwDu/+0UV3SpX6DG/CsKVHfbIhoCNmavHsNlB7zJTUL8xcGKl7J/qHKKf1iy92Hz1k2sJ/R5/M8MQ/63K6svlqGXU+5+jQHWcdjg/C7/v58/qcA8ZBqHdyp6oIUcYfi7NCDzn2017coRyT6x66wHT37GfylXfe0dE3GrAnW58jWcf1zSZVRSU/xF4x6rq4/Zy+jRghQ68L7ED1CUdsr7mDlDbccDi8EOinFiBxfO7q+LvQyRS+ZHDRyal53fq67/NAZ0krQuisQWUziVYs6HQvSMEsTUzQiHftqdqXRUAgCfEcwa92XnqqHhqXJjGrE0qldEttdEP2MSnQ4OJFjJIzk7qFCwfWA7fN3HNVH/prkXXpdrVynJlU9ojDPyOv5nwSr7j4HylRDLRzUf/LrOOIxA/pfrIT8GykJvYeSa5UGE9zqWdOR0vbydnnmQI51OuD4QPuCstb+5jXCPzX8n3xVx56hjLZjGlYy/BreP7hl87Wz/sFVO4amwz6pL3wsXfU7VZqZzHTi0AwjxklnFQRf+HmfM6/KmdSp3QPP/t75rq53b4JPZTJ76QDnnQGPPo8ve/80VIcBPYhcRtfXBWPNUMu0J+q5JZn1Ng1M9Z9QclYG1Fur7qdNfE33K4JljjNz3iW8eRzBTMyBZViyLhUP6yqbuyQpYW9bq8TuLrwRLZ90zGla5fuTIhtUw2/MkzXgqdhZe8X/Y56XzwHKmVxM/P/vXwjXdBtb/Ai4wLsXSiywL6hgd52FI+Kj3M0G/kc1JOnZaWk2k0dql6aBqnA4PWMK7abgCWgamKbRyHolD3IVQEq9YsnnhVCl5+CIT1iZDIMV/0iGOztv3CHCPuqTEqiT+P6655o5Bu9KT/USXPihKLSohJLfjD1OMEXixz3OD5Mu/u92JTcuzqqoBXKcB8mLZ8SVSRyXaicXOmWtuqKkGCAcuQnOvYWn8SNqhdeHIANyfNxe7zWuPrdBQAQAVJ2UBD36dUMkoY0To9uRsT34MP7idQtvUv/GWLYUnGKIBNtpIONl3YGlmtwCNJIq7eZ/usrdudrknjTcJljjrRyMT6f6wa12r9Zi4mJdR3U03guA7Z4ApZmVJxWRtr0lliGTnkt4QwdcqShA9bcNKVeZa73tVopKVTxCS3j9W0VFSPflPIP3jsrL1QM0qD5sJlE+VRKdgnkqGb7geqDxy0J4iooi+r2N8cx3CZboJl2qofRZFUYulTJ7FBR5h+WoRoi1vmNHOD0WLHaM4wLZBnjlelhYPbLf/FQN7LiFzJDAosGYFeuwMFiZmDiV4ld3f11caxMJB5M6mOTmeX5mI5OWYQD/KXHdKfH5iadMZUT0/bbHgnTVLwZCqI40/b/4Rej6VjpR62SqhRFaPr7Z5pjFwLRTt6pyS2YNw7g+GXIN8Qd8EawZ/a1E/0C6lOqnQR3lA1tCHenO3I4CcFRSVpsZvcBPxoGBq+4cJoDGYKkKmOuPrqXlmmfNC3i5jSzdv3Cxn1s/H4zAOuXix1RxGcN9iZ/78DqyWoE6NLcWFTw/NdiNoXFlq1E0Y15MbH/GwkGpjDyjanLKEGSrvjgWhC+dkkhVaK+DgTLAqiTWL6ecJVo7P0ARLmPJC68mWRmtMAC+bgkcZYFnavAj2a6QtfUvVzeThi0Lu+b5Sb8bZXev3w/m9Kgfh5KBHhrPBIO5t6tLO2nfUSV4gUeBJ7XJmYsZgOrQa5jDAn6SaEYzAZDDJfiHjVvqqaE6Vr2/Xm7q6w+i1uMPGv7E2NBBYZsOG0Np37UaS7XNegXRYg5h+j/E3i4o8eLLJ1aMmkZkQaUSfl23ISEcGGimsR6ZCs1zowQXI3fonlHFhaJZbcFeBkqEhB7J3OlJyAbTSOivVbWejX9iWyZiz5zQFTdh4NEndBOeAiJOrojTxha01I83jwgvjeZjM0wo61FHYgHWtMokXYlMafQiuAPbn6Ksd2sh7DYlEs1DHIbh5lVRDqjN4FdcN6JGmqZBUZmxpFKmokNCG26jcFXljNJcEO+mcXvCp5PufZjUhRu9ptAxaVYr0Gw1WhV7qMi3Y/K7PxTNMj18PIznaC6+tB0ZEqey1yTrrTI5zotHj83dRrERhjl5Z57k3k2gNS0SkmKjK72rLMn+WXPz+tOpN6wHRKGh6oA27xNSwNp87R2GKJ2QhxKdFs+QI8GJaUK9bABytUJVBoOeL/x0ObuuFV3CVbhxRVK0lujz6WbB0O00YP6mBCdFMangRuQK7IeHKKuix+ftzNfR8comVrq0yOReG6gjfqFDBKMPVOSxVu+6jKiVjEX/9A1lnEKc1pmFapewA7zRPsNGiElqYKiN9aqubk/Az/M4wQ2biXszD9tn1/7majVq04qx/SNvi+5r5E2hlxouGOvXM+WRJ2g0paVgVqh13oCKQaFgJxRQfHKRvBLYJT+hHheI425pG0Wq5luqGntlcTAAUUA3kgHgIYV44byrcwT930ZDepN8XyS12iLmd4dkvDY2BpOdNzILnzSUCpBeVLCmEogJHB2Gplv/Zhvupy4WX2oIYfgg2K5zV+oQzk3O68QsddOCOdojpwbKGfoNAo+zl9kO3O0Ioc61vK+ZmlI7PWCLNvVmUXl0yDj0+R4dGbnaIMHel+eOW1650ggrtDzT3JI8OUp23BS01mF6rxKwveFS9SPzCzhkvs0SUzS28BLoAlgC//LDEakF62U459qRQ0rjk0wG8ORwqQrsxk23crZnf0SR1tB6essKsyuVx7kAs5o1o4r4uujNB8XEA17UxfcgKAz6VHj/+4sv0Fy9QW9PfamgduLWnWC3sYKlP8nMr4YcOA8frI2Vybf9rnYNCYNRwPAIM0V4gnZsJfb668JWu+4r3OYIozc4MkEYwbmD9DHGSvkLadfkvQQyBJes6oJnR2IAjP6Q5co+mH3bltglSQCm/E7MmTTFtaoM2VU1rlXXwlPMkBvYDTC1giR7n4h2bIxttk0Ug2n2c+YS+1JpjBisptE4XDKdmBP4gNatqgdh7E7kVm0eZkgGJYut83gThkIBVh8DvV5CXLqH9OYLw04cWRRTcLdIFeHJ27xbibOtsuVcjtss5WassuOC9IUbJci0ubTP0qGjzCUgyYMQcs9EOM/MmOOI3hRVdxxl4AgoSpY/gDSQ8OeK4D8NXPny3Vv/bZajiGE3JaUV6VMZEnRT2jLgprzE1+yWzk75EUsgVbms3vct8ppQHQ9j5g/mAvKOs1HLVLe9TV/8LNNmJ+XH5/LDJr1t1e16Szqis/KY7vdJFvEq3AmCP9hgg9lX24hYi4eA2+eRXzAw4bChaELWXyuVXLgdIXuibkAYiLkxc4dNAd3z3F2heb6+s065RD907oXdODEZ83QMlqIOTDjXsz3/05OCe0oftomed7+IIAP6opekZzR8IzP1FYemHn2iRSAZC+xKmREGo1zvWTJc/BJGLTOmNaczPnZd80e2HXJoO06QQMDVyGHCGLYTIgS83sK7BacSyWaHvhY04fpcs95FkDESACfOqIDo40n4CQtDSBNz/mte9wUvySx7eoLVZoMY5k5MAQRqbIGQ5Y/4j4HbhVc9EIDMb1mO6yggMf36apmH4U0RxRWwBuw5xdgq5WWSOGNfKpTdvtkK5CsAAuEdzAc6NClLuxCS4ePTgteQkYbMnWiwVtFH18v7lFYES8CzXTFemk2CmO82OIJAJWqj3xxGQkhrD6YPqWffeG5uAzSLy7Q6WA+ML7QXb2hnJ4QmbgXOFCgxdsIQEJEkmKCPK+6CdQatESsjIMDNfxAFbE1fZbpa5SB8p9ZV3oUCsjATt+bqaFFChxcsDuNT+Bwgf+qlX5RFXhwDJBkerYPjep875AiLGoREPse01jR8skmyMI0k2pEGV4LZ9vrqC2YswMhjSjZW/tKas4vJretKriPZ0emmc1DBLFLhkO9J0oiz3S6rZmwrLzNvrLCKcO/oikmGAqhXZ+fuXwlYystZvieFwpUQe61GPdzexqJB5QVIK9AD2xa0PFCs3zpGAfr3hDgH32FGKmpk+P1L7DGNaECmenMVc6g5ZNxxWztxJFZAGQcVhkXNOP4wjc3vBbOP+/yoZBNBi+G4gBDuzzR9J+7A7HT/kGYwU+/5mroIyDs+OHPmzE1V45NsHadBmJ6/NU6Lp56WwPzipEYg9Qyj2MBldnn0th1BSnzGDXC52W27dScGIEWMLIuYP48b8JTzKJWesq6AxtGogJbFUL9daZ/vFlhQd5gY7sMHlWU9HdIv599yYIr5Rol2V3Ntzt/aGb4iCffFSo33eq7vdrXykPUmlYthqpiRYn0rg+Ymd4y90t2k3CRIw8kSQvByYnnb9tBWqujGub5hhN+D6PCXe+zUNJT73qqMRWnCIaaAPrtXpk+K/nUILUnRyCBw8P/O4OWcSu6SC2tzQ7747BBLD48G9whlKa1bsnyVClveXPyLBMSjX9FlHu8xuGQOljjRAN/PGsgd4SDGdP5G1snXpQfu3u2bvJ5+n5IysEXttd7zJtegZVAg7DIHI3izjeFz2L6GtTQW1St3ONsGzM5ogsf0lElPxBXdS8vtIqI6g9ScCCGf8HZaOr+JIvDCvqJBnyskIWS72pvWJ0y5ig2qKLoW3F820pBti4mtThOSjpEXaZxKsYoE590wfSq1tLiAZlpSq8JkGIcI39SBDqd+o55Qjh6K433LQe/WPIbA8ZCkMrye4H8aRUMAHoiFHjZ57h4TNBd6Besk4sZdeWTtvAJ3EMo8bTsZr1NNDlsZxE08ldPHu6BiJijOdJsnPzP91uMfiHkXLhY3P7bGsmhzWfvecXGYSaau34xbgt6qdT83h137CcgFaf2+4br0MIUNH9Etgyv2+wD2MwnzMtFIsuIF0xV8guVbaT5IGsNkcCO0FkbcmQTrUX0nfDlkUpZmRxpZ2xayo4RIs56tpX7ths+/8uWH3K86bkYZSdWLWEozEvJTPG3Y6dCUtpKzte4kxzHH7jTi8q5PufyHgRh8TraXnENDDesvq0xfmLTP0KdRBLv1e9+EtXD7TamKkVHCjcFdQomlKta9L8DJ68IJT/BEY7c+eqB+K9i3SKt8h+TSoekI+k/5nfnFsaEJDPAHF/nO4BdgTaQuxAE2DbFY45GKO5Z00le7jafr/Ei81pRpZKGBXK0OqwuTGHFby23kFSHrVtZ80EhRaoX5QMMQ3BwqkWiyQCUTgKg67JLhqqtulqHchPH4xP9MTk9AMBMln5ksw4O3a38+7/5Ua1TNl7G/hlEei4fE9IuVvrjwDRfV4bHBaiGc+Xt7rqH8kCDXJtegOTmERMuHY0YJhdSjKSlTBTQ3a3/TP9ohyqcVNWui+1j2Mch2V4Y3fNy45jbw7bEitsISPJP/y+YQEzwlV229ZkpkjIc9WWDiFsCakhXGyOxWD0hQDQWiDt9opgt0qNqgt6G3dQtK2oREs6hdK+t6db8TrURhalYvrGfrIl5ly5UUf9Fben+sFmyD6jlTHbAnKAT4Cd7Ev6q07ztnHcBuOaYW/SU24bn+XUS+QmwmrPTbNaG2fphRuBloSl/lYJs8YG7Anl9pPA1y77BIsoAvLxUUisy9RCA8tO4fT96vw0tjrQvsfsBAKw8ADShygdJs3u8kAhOEOR45py4mlFbpGmZ/p8HVhaIEd3xxS4Q0aiHT6LkidXhaSZ7THCuoei4HuWz9m7XzB4B6eng7zdmqpmf7cqyqx4+LYAe6MNVudu3PczkLVAvOXTVzbd7CBiJhn7DpNrnThrtkut063WJ/YMj/HyNS/nyMPEYySh1It9ZIkcK0MpwvWq/+sltkClSGiq6QXizxKojD3qYbygi+t+Ji8O4+k6UhFPiJFfhrbTbvmABdYpB8R2CQIv+tWg46BDLnvoQXmtDzLIusdXAZDKe5c6R5f33rwKDinm/LI6uhrtbF5AOB4NVpPFxHabpzVMocL2hP30WOvigF3IgsePPuUeOEu/Imfrm3h5zna0NN6YjeKwCVIsHS/1K21d3rg6kAXXD9oBKCnHoGBZu06RW6OhIBRv1FrQZ/KoGHyY1ZmgqGiuCo4wU/KVPCbU7ZGLPA+VgJ3u0O54G5FCpl8CEK6WCnMMPT1w6iveExgOiXs0xxs7QD1ZG7m/uDGjSEcTO92C0S67G5G3137exeOXx/xmiewzU2BxrNfnjCJGtY0PAUWhm37hNWzjOVB1E+ww5NBLhDu85QZDgp9CeoPDr/oqx/V/OZtW2KrT/QU8V7qrbNvppyOXeiqZvY0RfY3suTTW3qMYgMDngtk1wM0AOyQaTlTp1Wuo1z3BACNQbDllVjQEU1yl0Ahl7/5Q929f/DbpOmnOcbqNhpw8vr2UQq4+UcYoMlVsNR745szNVmWJCx2ywFLSW3t0wuyhmGcQ/eH+vQzbCaAeA0bymqeJyP8x80bMZZL9guCHC4UryVFQzh1z/3VgUz+Dzfho+cxcjVBaI9h6Vmyc0o6gXw3SrYr/dBROSYCJNjgRskCxWVn/ntprMEz3TL+U/1Kob7U+utjqq/cOj+qzU/SB+7CZokfdawvrBn2IHxrE70k23WZudjB1AaNwQsiCoMbqVV8/jAuQscygH6q9Xeb9XxBUYLe0dKad/WpPz1LUIeUwNj6edPVg3VMAJQiFI0c1oUIKdARKwkJze4Ai75c4c5UMO3tWvUjCaqM138ZISvIMiz53wMB3cqOI7plUpe8oWmOrjCuOP7bG2MuZSLJzxOCAsRYtl5WJN797BGNI6cFiHHZjuc4hqwdmD30fLxuihXgHkOUxNxd9inFAND3m87h5gWd5fejA2tCQlzj/4CcJxr9izOM7UcwJg9fUqAODxCH1nyx4cWw+bhvzdA35Hi/OF5GzKCm0llATYMTHF5SR97xMVeYhZY1J4lSF3DR+HUMCIJ6cMNAkBbuKvhX2c/iUo/Om+oYugavNb2ySZaVTma6Z7X0X9mEqJyCAoT8vXlJVMZ+lroW/qDAdBklVv7rLp7o2h6B0Wq7qEcUAUqRyche7RoFme2vrPMTgwgRwknMaBFJk7dVdphIFqFWCr+0qq/0igSkmRsVxLBWoKTk0/RKASlSNHfuQiz/jb9Ici1txLaOBYcyHjeYaI2vNZxE+Eb96RsOi1dS3ufyZOu22auCa+pOT76E6VL9CggBEXrQYoJ6utsMGJ9QPUn6PmJcmZyPrLWM633o0HH7dZhnSgF8JEFF/Mni7061UzHmXe72geU3/wgia1GOUw3tNEcgIMYFjtgiqVoR3QzngKN0QrEDt470wVZmyGIlGNOlaIAZBkSlEdH6Ajq5DsLNqQp0JGMcYOD0kY4kjxjB8YemFtgk7Abg1m9TnqpwCPu9SYYkLM3GbrrK9fSHcKKpsbyBATRydFiWkVSheGilkRnpjLFtr/QI1oT1ROfUfPUFB4MfB9NiFbW6NOa7bcWLYutm5A7BIdLNLoGbs/uBW5TFx2AtDvuQ18V+Zxq3wOmZqusl/POqR89J+dVe9ycn18/EYf1vFbcuTNsRB9rB9GFLe+FwxjAVFplKFwBAETQFSGMGQRcedY5jymLKx5IVwYwPsD6II1geNmfkya8/4WhBFV7CAGw1Wf57OqtdMwP8Bu6HigKPdTr1naGXvrSdOIXGbHfIyTwowBgNv0Z/m7WXR1MOPZaJy6QKSlExZlTQv1KnZ5WEOsEqjpNUzWse6bGzyVs9Tv8lzZfhcAeumyDXvNRBWydl1kUc0FszXv4zJRksdKVfhe0/Xk76hSICTKcjh11WhYjoIRElUKv7vzorf3SB+6qchNIGI521pp+rh+YL+kqOMwoh/dkwUsOljjwfmagjOppjZ7EGnDd/9+l8xyNTs6n8f5nA7UQAVXF+oDSr6jqDi60qm2hoX3vmeKGD7QztDdJP6IOqVeHZs7JeGfTNDDHUGFnhWtsy3pSR6nkTMtJh0rS6yPl5Epo5BjZUHoAqRvjufZFXkVYNp7gc5bl+Sxj38pqQbMp9OhXR+nDbwR29bzFOe0WXdaEiq+NfMFtua4R1ZIuKsFb7UpnOjin53MD9TE9JuR3NRajyzKwBwXXvrDE79CvqmTRWBf4LNp1jdDFcTNSX137CLYyjcms29ZfIQNS7RBBt/crq8iDE8T6edeaiEYxwesGeDQOsT/udyQsIAQPwPTovalu+nNYSMCLtqsxWYGms7vKfTLczDq599iDww9n1c3+eZv+mrGY83dntZf/zyFmhEoOzlibBZwVS3R2yd+zYgfOMGuIa6alBgHt02qv5ZGO/sI7r2B11V2Iam2ZdAvSRsiFArRzBVuFINEYgQMQeHOQBwxYPZYk5mgAtAeeuxZufg7yYLoIWv+VNYl4Zxeauki/4ZjjisE8lL1x4PmsyifaHF2zgAjnkwTF3ZM4y2MkfGQ1w34cdHE2dsfs+t+dHxirDefw61GN1gtYipjXhruQ4w5OsRoDbI8XbeO602ppKRYiLam67NBHnHdnaF8LWgeQ1NFvNGF+XSEBbDFNnzOEIuw52vQ/U/Yn84y2OLQHXBLYFIW7KDtmmFpktfRUR+lUVM56ZmXYkzOTNVfR8Z7yG3pd/4nBwBbmk38RGotX6VSmAH80B89LMR9DUdwRZFR5jYms/8Ktj/hJCZrLYmpQ5HRkbMgHUdMT6HDzacZyxBmV0v/NEmOkVhJvDpczk5F1xXvpYwhAR7A9Lgeg7kfz148H6JZ3OKfm7PNfgqrIabtiZvVcjb0M3fvQ63eyF+Iqf+SZjgKCEExebs//hwsMQIf+ac4iDTtTy68H2KmRVZQny8ux0cgy3P/qvQOwW71ygNrEQ9HOwcNCmHz26Ptnc+CI2tNTP1baVSo3oRoqtdX0wTGe+6CiaLe6Xj+Id5oXnOVrPYgzpUiGHD0ZW8wj5MggoUbpYDxQCwCJx/tKm/XOiG+LlnZv+qzRn6Gq34+Y1nlsw0sJYCYhcpS2REAxV6WZEPowFtZbzDGhrBgTZj3q7sjsKPIqBMAeL0xeoNgR9pGI4KoI8wBd58mwfGJZi+VqHuuj1oBOGum+Y9uSoLKuOu8QAhL8hK3h/0oPdO2eVJnM47i3fpq9zOMixv7lxlbrbNTPx2ayDkWnaqtOZh7NPeAJovVWKJSy1NEZqE0OAjc0Pj/+SdMEmDzXz2Lc560Ad7klCIGu84l6Vgenycb2WBllljM8miPp5uuxmbi0bkmgH7sQpF/Z7sEVrBs7nJLOQMxDnBuX3ymG2VOGcnID0rygAQd/TDMP3yOOq+3uy05J2Y4n9ZejXIy6tnJpS4sNc2ABuJXrtp5NeQVchEznnMDcp/aeHQLOKX3MF5ex4Rxh4fo4IQLdW6dikZSSCBz1Y3HXGuud1x7qpeB58L8mgYnfef5F5BG/Vb8MTWUiUpFmLIfnCa76hn2ytC48S3K4bj8Tj175q5BjF2jairgw4MDi9narvuMiLQERw71vNQfDhbJW5L7eNJ4/OnUgbXgugvqw+DiLDLNyhge+bdl7yBAjvbR06rBbbwxTwks5XdkigFYklcSX5rj04J1idvFsyILpZjxW3zgy7YBmiiCVpzZLE30aPiWpSndnokpeue0JfDaQDimhQNHw5Hy7+THrNDIggiAQ8t88+9+V9K1ZFqdpHzgXttxN/N156jWJLjPTBwputCZcze7kXNUy93Rht1Z4pDEYXno7rOW9yUREB4pY9KtkXJC6ZeW+BDuqtEUrHr3laCDM8TBfmUN6ArC4FmJIzS0k49fdS6EpEFA+0mCdtZyreD4DrSk2ao43nH1c9G5TlKdAlUSYgGDn53PSH2PJrVHAwM9YL3b+WLRrCFAhLExG19yEOMzpaiCsaqmHQbry1BDSWCsc+dqTD0Ohiyr5WOBSrsmQQ3iWI6LIenYUuAwhoIt62W5/M4qnXaHxYmOOsAoddrJkmYoFqpSK6Qy6IAMVjeErNRvKWaHFXhNyqSOOR0sZQAFLA2+KnnujsJbhenrZocRCWRGqO1smAr19YyQdgMIWM/4hODJDAsVPjd09l1CMkuN6gOXedth7eu0keQ7v26JR63yPGpdjcJSkj3sRhvnZR1XRD6FkIxzh37T2zgv2A/YH/sreNq5hqFKdDDkXWraPcJbkswDCu3WCsOe4pNlZMKVl3izK4iXjXw74rQ6C7gcFgUAZvg82hNEiVkrA9mFN75bJZ7VIViHiKrTibZgG0YEedig+XYAHopKEASJILkhMKl2KYu3bTPR4iPY+2P4oD0SVDsvKuD5c1T7HElS/z8D7WpaE3NAAEwpuBeQbrEKUez7DMmSOGnoP92V1xYlblkPIAoyEgGnw/ZLsQp6JXBnO5vutprfQP6EpGfsj1YWTF0nAuHA/jOp8NUdXECqmjVIkM9Ly8yiNZlOWYH0daYTxXO01zBO5QkFrl9/dB9bVWrAtF+FXnFNA49cZgxywx4Tp/7nAg3hvYu9MuyEQrJ0FjJ3pSp0ZDUMmdW3qGtahFupgMPbT/rUVwC7hheEdYIH0FDzzvUd46pCJCPw8Jkn8zk5orYTBED4Xrd8Ur3GDKUa1hrY6wXwcONhfXhidOx/xSLQaiQnpg9QApkHfV3qYgAR51M2jGYzUbhWCjxU5SboEsZE4+OZKsEW62juRp8bVA/AKg0Y7BUR94E055MKf7SKgfL8R60zGNMdwjz8VvbxY2O2/ZuD1vHcxaXqpUfiCCmWmRgh8bggt8E4p0PgsBF2Ud3SZY/kqGjvZkKBo+LILtzeKK4KRPl7+iYgKECZcoXwaZUEENyFBpCjegJQ63tFkJPRkfzMzohg5subi8solU9ZfUHlypBTmBJggFPSS7dJRJXFahcI5qkoICwZLtbOzCdqwycwwVS0ws7XvLnLxNtHa45D5YDYg8Mjkz8Wvl0GfUW0t1jPmfZLkoQ2DRSKpTwKIDLN9rpBTCttgjO2QYrpcV+uBTR4C0Zxdl+v4xVOnRblIb0OXk8FQ0x+n6XrXczc2GynbOSb+YClTuUQoQO1lgRyAMtoro6g7i5OGhkf/qFf+RNvMEhs8xVqanCyss2ea8K6FcdEfQ253vQld+JLUw4svhmkLHnskG7lwShG/96iKXIOrhbgPUxE1MC0sFP5VAZMSeC/PNNkwXhcTdetEN5WmcQf45Uh+wGjIlGs9yk/wmZZEV1ul3jgFE6qFyd5NcQCYVp7ydCQRST93kBLMEDTZTu6luETkzePwar4Hthfq7vxZb+AGbyo+JxkEqpt5JHcdYx21aoSu2V40CkQwfigJWWs/8d3ZpzQKcQKnuPfjLjii/RDzixQg4iejwPN9dHasIi3Kqp7tFIldn+zX+uLzGdy+dt+rOnwcZb0JY3eZzVSOUKs2djhoTimyVk20DuK6hjjRx5FOhgh2xgQ2k8Wkz4g5t/0ZdRCt2W4g0Mhcru+rGZll+8PT/ujDuv4CowPXsWB6Xrcd6eIs1Vl2AIfFxO+UPcKjv1qhITujWS23zstSOGtxE3FQtsUKqqmjcPvMi7j9lpkv+EOdh0YrxSrTzpkxgN/8+QYNq2Q0m94eQXHuWiBxmbIHv+Ei8PAkTMlhfl4TC+d8ztIXMCmrddlEJb9bBq0gMqLjrKgL0QlIvZiFQ4jFFJKuri2jH1Wdz7L6Rgk+hV6NsfrFi1PQY3ZHb8bgAP463WjFIs9Jp1OM/Dsn36C+8S1KzeYcUt6nem1XjiEg6SNMoiby4EWqf4xVq69BGLKgpZR68r6LM4cmyVMHoY/TKZl5T9LDA0ILVjBRxt+dDXteIz7CuQ6hO2sM/op6T5kzuqMmqr4++WSjfzeB8NUcb+NnLTflVdR/7//ncW/nHO9f1Um6o1j+tFVGHClsKxWMZ3gwlH2IA58MgfbFM/yXMmH/45PFR/gUNXTw3Mk2w5MBG2WmbINjpefQMtMT9jrr5PH/v1Xq4MzZhReSgD/z8vwOHxs+JqYHvU6sfp6Hb5DpW8i2uui4EkrwgGBxPnNfsGeZLgdsipMQqaceIjIoX9H8qrMGUVj0yr7xCww7FYtKtal+Mn3Mgix771Wz8DMFXCo/IXoRBlfCC9Q5JK0jeWGekdg22c/fLmxwbMHVyiNM3xxTKo4znuEp3Ib/6sPcgwNd0l2HBKvJrXUY3lrihl4kyldjS+IHaie7zznX8M22ao+dgwNx8efYCk24f1ov8DQ7QVwM8llgeRjFLNQldqPb4pL3qLt3IFsm7SK6ohpipn/PRtT9VUOdO9qKid3I3EJM6GTs1TAu6yAB3EcvrPvlODEVqE7FL7l5rgmVrqx7YbwaDHpH3MascQG7kVobCuheDcPbMX5RYRUIjNDLy7Z9kI+5LkidSOYOcBGx8ZZBPUqz1ZgyuzxiQzKYggZiYBYqmwNl4O35T0aH7en6inGrg1TnipZYGXsfKgJZRLAhRLlSkyXQwYNUOQzbIwsGPwJxT5lc0bc+jZ8mDQJgfiXZN25Ipep1NIS50exOye1j3vSi2gp2mw3lgtiu8cNIdDSM9cOB9U7uKnFnI4BiTt46FLufVKgsQWii6QtvNV7wGV7ozPJP/jdZfNTCHPzNPYGXcpcpEnccHEYsmJVseh1LwDDfWgtXNXX9yxAgbMeq88wgMYhx55tLHwOlfXIru0w+EUh8i/z37Acx4fcRxhBnhRBqdqh+fJLQEybUg1scBIL3sAx1pzPiiFgMk6zt70J4RYd93ZxgXhHzYY05ydBAXKJhIz313bGMP+rIPiUi8zyFIACrFMTrpFGdmoGB9dgATMcpofBugA0Rqytj7mpx0gqzlujHq8cpi1eEhHotFDgtde9yFQY9sEHn3KbKFUfF9kDBsGDxXTGqMwhjzciUTJ1E3W8h4MRMLx94BieAHUdOch2ZSNLytJk0YGaL2mn2SH757SXVTJF2oc6mKLIuvaPtMW8KhJGohSUGM1CX+jwxVLEFrczML+VNJaMdFvuDQ/Qbj4Qm1XrTZV2Ex4CQFfrHPkyl32C5Me7HpAmGqduSQHofpEgU6vk6afkVEfBcifnoDSe3EEBWCHre1u9LpPEc0//shtBdSqAsFpPd27OM/YzS3uhd8rQdHMpNav8sn1Xh/J1ptlaYiD6jQZ8VIoPHCCPuFMNLnQWGlyLOolhD7Uu60OOnxD3hEW+Jky/tJOX+jTqwM6zuDiyopOBlJGs4vCHoFFLF2fqt8JiTfOtDB1aaFHiljD1xdORADGW+r9dLUSFEc3VVG0F2tXpji4r6ZHHsx1uh9+Iic5D53SNgmINjkZGn+WAL6vJCpGWFWuy15r1R7zkGbNGVbkorjGDBOc0wRGSCliHIUtylLCrKERBBfT/x9HGqYnf8t1yeuBtdqR9Ta7O12J4fX8r6Qjo9ovmxeiqBV/WNqzk5QlObbhf3IRG33E5owdLuoc7aQOjowapMrnymqiq1tHQ5W63volt0RZbOdu6gYjSVG5gqQjYeWlplWKuHdhlMYFIJA0+g8WQUj2ncT1PHnTs9OcJ1OHowyCU3xoOAMhjTz4J/QJIotY+8nqBPkNpLkfdllzSfAM0Mootj0JXQIUSzrXBt1XOZz3J1eR/1kCHHYIvW4OOsH6j4Z2hbmwfUjsnx5TFw2fo1od/s9LheKYbKRfhA0C6NpuVGiTEwL0+Ba9uIxC8MiIM3DlCkIHhnzJLlEztaOoHgL7HiRrpp9gprl6KEDEFixONA6EmijTeErZQcUbKz3fsDpQ3TpoRE4UUKH3dcjBpkms5lk07Yp2KpwDhLusfZcxTxdwlUXdLKheaDCSMVbwUrVuB6sMu6zw2wnv+UXpt6nnErespTD0ogb9/CFz5wU8nGvhwB73d/R8z+RQW2dJJDtGcjURUl7CM81vHJz6Tm0N/viPqR8IkwchS5fXKdmyfAlS7GMllohuU9VrnPwnx9xamN4xF1xMGl+0p7NnYQKYi5p6Xi1J6m3mRUcA9aE8jTRQtSubjRDxGqX+qvNHpewYIu2g1ksxeS459OOKAE+W5kkqnf2ZnKOSlNFqh2u/J2UJTn0sptRcHlov6C9f+H1k60213GIPivN0DBKu/XwWkeLtZjWNQBYQhdyTrpD+Z/c5x/boBNH3Ep7lzcN1unevFR5IS8Lc3tV1ZU+InLqLI8edeVeayxawkAN1aZteET440pGiT8inVSF/09c0QP6keRH6WBdLiXNMvyEjk/8td/Q/Oenu3RdyNx5uMZdD50R6PfY8KZ0A0kzCUszRUNmhiGtHxlt9lrb0iP15UXSM15QKiPnEj2kIfTZSXVXqMKTZvQQT1kDerGkatw8ZcqXeTRY3GlP16eo2my8/eU9GNW2FJrk/9Sr0WQeJ82dgxn6pLnEjJfGXE4fOKN/nOYqdoxlKYEvG62z6JNltfkRclSgYViPeXlEYot1/2OilTNQqgqINAJClz0/PZCpGvW1l+J3y4f34oQFS8ZCJof0teZaawVwaVaej+mKVDlaEW0KPg+SoVSQdXLaM09Uj3avcVNoElPbsKRj/xgVABWWXW4IsDFxPPaFXXcHPAh28bUOaUCqKK0hZYUEyVpkWSQB6V1LzTfV6p+g8xZyWwqG6SgW6GY2aNEFCanFlua/0lU79EMRdIVSl+i+bWx4EtGcwYf07WkuiP3ZVxqlSuFvSmdSsyFpJwWoRvQH12OkxYprzJPPgKrzF7mwiKxIA7jn7V2XLVhkpJOe2ksfLm0IGXvgJq0GGka6Is2ecBYTwGFnDK3gleznsdeVdADuDqLKgrQ+fa7GumHXiltaT6FTivkG3DVHUrloeC56S+CvwlwoGHKj4CtboI4RNYMlU4Ajh4gJX96AjK0GCmiRKEVYO4DKgtye6Dr3IiAtGSaBiVXSDB8iDzB4x9tkqG1ibzZRn1yoNqbJ9iKKUeSb1Ls+lOEsIpg/uhEYOuLwq/tBcpx40pWfdEQv6oazMuKl3ghWHszfbR5SN+2or3ayL7U2j7kbfMkPEQsbjxLTAyssy1FS86q89l3tQMJgrui6MdaZk0nGYG434Gwo1qmgrxlNFLlk5xdRxX4pZA/mboFvPK9NnDFmwTojzdY4mLn0gig3HZdhEfv/qLtGpJlyXi2aJHJwy5qxoxkZGY46ocz9Wm8J9KSLBSxIkMQGKJzWg3DNR73t2EU2sxQWBYYT0sooyznXzmRNkRwETcEyrxstI6hb3A9Hp5XPoO20GzfLPhvxXzN1GclXEh0tluEppmroDSiHDVgA1HazUbWMMR2BLgqrMZwWyGwun/Qf7yaoOpTovGLQrDyd9M5DEgK5zWjj3RiGnGONpKVLE5dSK2UhiJRWm8zTpGz2ku3swoE1f1TaFT567Mk98SkTgHeMYIgwJeKWXakbJ3OKAHHbtGqXf5I5IMGpO0iYDISeVakTlFfbhzEZ33YkwgYzUD0V2QPfiFgNSXmCshCNxKRlxjdKsOq9bosOhdn67GoK0t9BDTydg2nz7Dgsrox4YV2VyZ0kIdUvZps7I2omvJBHfFSo7+S3LflaXc54czXyXDbVByl6uRlog3QyiP5uTOUo+2oICEmkwrAJUJSoAvtEmNLqEA22XYYwS0E4C9TeLZTbsCVocRj0CyxWiSsMMyAQstuUm15ylnjyl2Tz+9cRlZl8Y9dk0CSALokt2Dj4s0LbeXZCjy5D2Oozg8vOxwITv7pLHNZCLne1InUWWksbHuHJLXYTj9LkhczFqhkZla1VXFMbNX5XEAdHH4qY6u0X6BZEKoxqEc9pzZRprxp6rtNeWY5ts0o0GwaNzy5RwrhTsxV1o7yPVaOXyhf7HHMEeJmz/jtqi4bwKHq3NFhXA1XmT+TAroRjwh0zxgCgLZIUmsvAhCVGyd786Pe29pdgbfOnY2PDHV5KGF9YEkUdUo8EpS2sMdmO1EKnvPE9xOWSknBdXLwIEgw4LTHOz924nFSnMJREIs9TLa99S+iYhOl2ROS17bKHS/E7MAeQejuLNz5a8NPUqYmLxPfY48uDq1lyY7hyONrVKhkeuzWHf2XwsVqnN+tF0iMyf424X8m8olUAJi1za9pO52AqS6MW7uHMmxiANMZSQdcwY4/Hkk3fG4zzLghv4Hp5AJpc3sTgJ6RgVpYadUB4oafJqzMjsfqLFm2QWVUP745BJvrCy5Mmw7ir40eaUTpXs8nM5qjK2u4uVosGA6HWodAfAn82Fi8/Umj1qcMlAr28yNt04g0llnRmkZuuht5WPxCdQdd8F3Rp0wk1DDhOtAEAbPMDLib4lf0C2MZGDHgot6vU3WlamVQmh26yjAgmtJr76vTYsmpZRWWlgkASJCn7aDZWfdiLlN4fZm7/4K7YxWx5NNnxoha9qrKisOJuPdvEmybI5kcVD6E+Ko21nS3ZTsS/Z8yNKajVsKqR7WzyHoFY7n5O/sM/KNomBy6pllxsAU0jRXh4pzhQkHhXRmMVdeQBcQHMn72hHMdY9VzSMWFcL7GvLJuYX6uqBquAtnCBHB5vNCs/X/UsUeDavfBPadBzchcaG24MXhmGK6DX5V+3HcHGY0PPxHHp/FP+w954ker9Mf9klmCwgKCaCcHwHX7BQ99MvX4bLrGrwxjqS2sCXLivOWDz7uIOQ4EdZOf5MrPyArPNulMFfmykLH3KMPGvrjZMmEsnFYVon75XDR7bmOqHM+MhatbnxjTUPOoz4TsmbVMLM6w+e8KULCIMqwZcZHKbzNRtHrqwo5fgyLQYqWBOMbAxVgyUEzU2E0VD0fEWke702vtjt4U8y+uuj0zoVlza0Ugp7g2YbRs4VrbZ1mMqibdn8dvxC+Kus4DlCLPBzrPTrHmR6yAFArnPU+hmwvvxr2tXDlnlCysBs8LLq37smowxOOyhTK07UTsSW61vCfX0+s97/9I/r/V3wdzpoCQvpt5oR1sOMJ2NqWxF/iU7zv/H31Zk6dm0Uf3ub5RJ50YzVEBTYpJYk6UxWJfYTqm1Z18VIomam5lJ8JoBCXlGOMSAAOzpgpRnkWKjSwtZUYXHMZQaJ6VQkCesJ5kiJ7YB26nFaPQv7E2CfrZMAOJQRjJ7RwgWO+ZaPZ1i5qdHEBsXejmd229Bz07AgM8A2luUiVVq9266N4npFS7dgc2Ws6T2K8aCjwaguB31+eFOxhD4H3FmGFqQbVwESLxlBoNpzCpZguanVv5CyzjJ4z6UIt0XaJ3CFom5Ij+3eeG8Ua3Fki61UiyjXioZjTUhzhlqq0PTKvErenoHMINdjWllij3hjOHrWPt0N8V/TY+eIHipV6H7JRkkbCZfjcXgiPE06XpcHz3QYR5/K9nu4Wnzrrs8YUyJSNdF+sbAM+aDXLpBJXcaMAHivpMuixeZtuut4nPT3z3hpw5KsLffYAM2zH5gk0779OXubTVPQzidZwlJ2WbJvdemBLdvTOxh3BstqHRvpJ/NYfW2DaVQL0ulpJeaqp/w9VXaFBcKVPCJuCv5RZdZhf0qoBgOxo37A3diCRcMWyoDSbwsTClMdRhGyi3+BF87uGEfDSPVtf55bhzc/Gf1ZQ+UVLFyThnIECYj8ryJrM6KkIxanFY8qJVz2aKkWkndCumu57H+C7jDFsTP3eDMawvNPrGkrokWuYX60BhfwC7lRJzad6Pys7VkogeUKrlR6PjWPcybNcXiM84Lf2gFhwEJYQKBLwl8eYjmHyxpmDmpuR8+BPUzkJRFwg+IhhWKwg6yIS8UrSxcmkiepsd6sHWKqCRhM7bSCikRbktArBg5iBpRFxXaeYkBHJNVQmOXZxzzZBfgAJXgJA5xQqm3qmo52h5FoMZS+UClOtBIZhaFRjWX0rmcGSOci32VeYCaODDGNBwpFhT2lkC/VGQio/TMC3CpecGSl+RvwjghQNMESdaqFhZrXYsFZ3De2aQa2ZRyXmm3mMV2a3aSkN35Si23IUHwpZ1Oa4oX7rYL/eqe6gZNfJfbRMS2ENrRLNgTzCL97ByZ7SmViRmbr2vWIWLi8PEnCi56bXS4Ojv9BEOneMXESjgtgRLjTjh8l5XTnOf4cMmNqpShv56y3YaoRJrhxlMNIFUrFPnGq0YMyYHGFGSFEg0Mc6NDDKsV9fagiNb+Mw210MhhDNzmEtPr2NvMax6Pd4L4AiwLrL2NsMUV2D5qQMe024auDq7xKDAQnWwEDJ1E5sHOJgxUis40GvqA/30j9cpOTQSXfUaKiedPbUeEgxQe/dlddC8KA+FPv/yKBIfdzoi6PwXTUONdAIwUSOWEVnPr1NhooMyFEOPsS1Jl1TLh1hTAWV17LmZvQhX0SVi9JCUUvmHmvxrFCPXhttNzbZC1SusO+RSo60wMZR8zSqwE+vUQuw8qA9NK7bSYG9VnH4Xfa5UZ4PfPQJDLVyNeLpmCAWnj5YYWbT5rUSOgWTsqhQ3ZYl7voQ/7wtEPxNPDXvQPeMA6lQkOxnwgzWIFOnedku8n5kCbt04vk3dHPkBxh8d9+4IJLdTHDLDcTwl/0gDMBdEEwxJrLoJP988dJmj1wC8h7UoPbKPFSjtIaV1Rh1JiK26B4F9gmZqynk8ooS59i3Q3oojd7urI8Ysku3Cm1X5A68EE+R1nUvwm+mYI+Ytg5APU4GEiBF2Od3bJ4HBdtD8Jk28MIU7Fwm3qRE5ndANK/iT7tEYH7paNZw8Tqll1p8YU1mPblaui/hQZF/6wZerkKq8K/3XiWzeIapB6TsG6X1ZQ91rxJ9pfimUqkImzaoCl+oGqE8RpnUpU/Dnj4WypJyUhayGcVbVPC3d4+L6Dw5MFWvSolGqkCVUTSfj/85aTzXAa1dhNpcIE0oWbiMA+DvgVi4ilom2T4yYhjuzDZe6+4ykCW6ZQg9UERc03F8pm4+UOxvmQcDmrFWVKaTqhLKBOI3gtAKsLPNc2GODgeds283TySBvXUZ+ea1pVM87XObQWxcPbvPyfDRXVW02eUm9buWd5vWejFWBzm0w6FjSp09N3dZsogqpXeEdBQHKL0gQGFjrJeZWbCglFtKkI/aHEJONlStVsILPerjIsxlUhCMJqrISIR9hNqRVXT4t1SsGT1kGSdRH+FeqIn3LlD7U8QXsyd7sZwZUYLkMb74R00iJgjYPqj0KvTHj/BvnZ/muGYR0BrPveT0WUeRCyzSjGjhFh8oR9BeiijEl7R+rN5bY+DTzvNQmsaBWx/X8MfjNp9ixe4vRvlBoJXdNJURUryf9RUBTxfW2UBA6TLQTzc/T/2REMX4+8JCVMcnHxKXrloOjnpXwn7J6tY0XwBRtDwEL4qbe0EU8A2XlA8DIBsAWcwHliI6pDlCDWxGW+Gske7scNUOS1T30XXaNKnxqyl4ndhEoXY9+Nyd/tehyolqm+koGaWDbBaZVmfuzDxidlz/DUdpTFQDSS+omtTE6Ngq9i8baG71CGFlz6e9eZ+sEc9eEmC7YNCSCYPkQcfQPMWVJ5xjKHW6Y/uS+ZRGyHyUetRKn0h3N6F1GVG8NsBPGkSL3uzeZjDm9fflfqa7FO6gsdlQlR25xpehTukkXka9MUG5W7wcUs48KNhMm9NGyoLBfK+TaN3QheYeq9eRE3fRN635lO4tCDhamAQBkgJu3dfbm/odFiOifvEG9ZJza+tKZQTE0DxMHWkW5Xed90H476DW6vtjW1krdAzj1ZiIEDODl51N1OUL3JXwh4JbbwXd0egQk9HCikJWCVpALJ3eTfvbTTHkfJ/y+aYndWCPR3VyuT1HeKHUvrXCyXr8shV4ETPxnProfOcaLW2z/88Bgq8X6vV6b8WIKcJAHCyIVSo8TQjlgDphQUAH5M0JAht//qwosT24egkRTTQtdxToreY3BHYJOlcLqY4OS2IaX6jSTG2OwtOwpROgcbfrw0EkofE8t2ftx84BwPYBVJHbGoJ8PlEpBObd0PW+qQGd07UuwfiP3vV+fF1OU6VDIdqTbdkf2iEAxEmaxyuBPpRNKkWSC1uS2FTBnbeS/LNnpnIpTOiOl3fXVO68qs9CsoqOBZMnUxLNiFW85NiiZh7lE9+eXG4X6sQw7irNJqXkI9sicS+nqLe8/wbPvIzsvu7EUTHB3jFh5QloWwfrZx+tl5jlp7uLTLBEuhigpewLUCvQCj/LZHHXnnmvjFZd9DWBaQ6VR7kqNEoRoJ92spYBED+tMSVYer+WofvltR/Op3v8Mmjt8vgB1rO2PmommrpG+mAqOYCOhVdtW6gY6pUyiEiIsdr6oUzMNY7vk4ig0XbNzAx485UZlXheORajo1sTM+vBzgZ35EinZ9w2T+fIjm3FZQAXC2TDNm6FA2bioyUM3tn6hHDreHezxH4z8tHmsuMeQDQOqPD1nhM+eJtU9N4kX+5kYtntbrCPvFmf/LmWfzGnij4Kzeq8glhGRxoL1pyuiXRmRqblvIfIULkzPLXfSo0pG0V2fj4E8h0uJDoSJIB1n4iPN7vzyDdC2g7iefZ3HFxni1rbWna8ZeodcgSVMvAFY035PL8E94ui1f40f0Uown6ePXBWcseovL+bcG608qIvgFqktFPHk+lJKDrJHRfgZ832zK7XmEko//DF4QwMvncnlPJNO/WWZvJg1a+GOAPbkvlZ5Fa7T9j0GwYs/ZOMWSsj4pfHyLibJ9stN9YvwPPFcVYldXGrUj26tQD4JoI9wuVl9PGN9nEKpCFczsO159O9Jc71TzjhsQImNpGCluN5ZqnnIodSm0WpvsxBYMGuuCtxzKkLYLO7Il/gnH1am8YlAuTWE7LWeYzKi4SZOMFQ1D5B8s7l9PmPI332EQrq9gYGo2DqJg5xthJ+bKlyg4Gq9KoFr3EyFNMC2QpxNCfmvLtMDU/kaDMpvBNhMfz3ZzUXNMzzonsOgOdUqbBkY/gOtgLyREBdJF9cutQwn8lqVhETmJTIKXHGClx0YBK9I2AyzTjEKTk7xiBlvJKcwLtHcMEcJPegXopiaWR+NoSseAif+1V2FlODzfG3ijTLdpUdF459Isi9m5ak2PK7VVyMxBsT7uSB4jz1el5oDv6lgMCHVDwE955qg9Ln37VKmnMUUl8I+dvcNEZRY7vrz4IGphDayLpCqls9jGHkJa9WrvKyvwUwDM1frTarhHLSOp9aK3bf081B4nDEd0ZRBec1YJ1jFwhVQrn8nU7A2zFBlA/iof0Hxt+FYxcsIk5yfecZec4n+T82e+qugQsE75LGmbnm5n+oN8kxoqqbQBjPWJ8xJXV77Y+FQoEBRuc/0HpxoEREM9lKfwuSXlBbPRKIL9xhtMJZu84sbLzhC2wcjiYus7GuZ0pFLDq13u7KoYrZyya2IPkVNo0a3iJ6gNdyFRnoJJoP+/N8fxUAY9lahR5duN3MP5EEb3WTQDGi6ugiORvV8yRV0N9TRwJ462PbmoUfb3lOfe4yTIMtZxkoFpbIrWH1xqQfvye2hgV9TwYcppoD2MoHZp5E8szNrpKkj7KS+4i3muVqw1aIh2fWsFqMsA9pv9Tp+MoqyPe1We3dzWM0G7ItG1+6mnYDTiRfJ4KfjqG1+yuF7K9jrsZDoN3Y9p0fe17hJRgIy1kAe1NZNCrm9yI9Y7InhnURPHfxtM4oWm7Y/ibXQL8lY+p65Iw1abFmcutmAEgBIQaXuJOLPXQINYUYg48YsAyk221l5nEL1f+8vNKm7BpDKCVGpVPg+mGssbODIUrSQRLMvFh25FtOVQoiCuy7jjsCYdkf0Rafs7iPKsZ5sGEWgaE7u5xhozQZaxZcmy6G+Pt9hCjKREFRFf93unpCiI4So1AzVAYH4q0JD5zYW8FpVJ8BeEOb6PLBM8zYAzO+4EErNsvQq1IWmBsUWK+VqwUleGt9nSK30EvOS1YFxDmpgZW2uW/r9YaBWOe563W1KQYGQL5WfAH/4MfYcDFVqUkuh0+oXz1EWx+NZrOQ0k/56/XxUfnPFtEaKMm3hCigTFAPFcruNdD75+A2VOm3A25/wL+GFqmh8z+l3W01biuoay2ZSaFj3QMHpe6dY12XDGTn94nKyJJtqjVrp7Cs9QJZ3uGwglTr88rkxD8HVSFfuycON3WEE3kYt9gIl0GzZSLpEfrLlimvNBKWhnwYRjKkBrfVsvsKzKGilrVRC9epgCiiFoRpvFFsGcpkPmoG4q+4U6JHUXR1FGpUcdoNYzj5JLR3MAhSlh3ElF2X5BZkL7jsy6ip4KoFLE3cinUIopUMeTqVbMaGupGvNKy/oU5iu1GWulMtISioNuuEXTQgxU50WgKT7WJd435Kmqj+KJ2JiM+ZYNkKvZiWgO5HqUjsypSTf8FSZwJh0FXOpQnFCo2C1YvYt5qRYVOE4Py87QvPnUicW+gaFpFGTJK0ipP7MQRJRXU8i9eh4e+MzKoXGuyorky+vwv0ZPgmEwOZccOtT81kkabAoj5NxenLNwzu3ICSleT8Uy/yuzq56XwkLzN1sAvTKglQifvxtrBsMKAWkzqJupynfE5gQLrQNC8xCl8l7Ev81gRAJeO/5rpDFRVdcGccBZq/eKlzBsyXkRD5sgUSDr7XDcvbLcYpDn2Zq7gYIOMDGuHxgEVNHmzvIdrifBPMw2tp15i4yuoFoLOaq5GIEt+G3boCQzwDGVfU7CkBmzDf+h+vhuyrpDSW04n5DsZVRbnEmBt6fKE+3NO240dcXSp3nJdJ4WOlfP7OiivBgtTGBRGBZiTVuFKo34Mr5KB7htPvj7Zhk79PwPxQHB4qF4ZXDXJ4/eSLXblSaDfB+bbG2pUdR5rAn2ipkfytNXQ407a99y8sKuC0rIejF8vN3+2QLwbKroH2+bg060zh4QKbBPhVdWR4kuQuu4Yt5VAzx7PVq4tB5+RJl33pYnf6v5YiCk0Hr4/TNLIvvtZjq9drWuMg11XxVdNVCVVBDNT6Iu1gVix/cFIr5BBO72KGdbsW1wa1XtKscp1RQTpUA1d9sAYfrsN2IZcSpnhGw9mBY5DpJU5wuio6hPMbQO5YatilMkjCXT1lsZfp+tUPxTwgSt82AB7Fm2692j2ZFFgH3usyXPvRC155eDFGr4E4RVFQVJLAPWl9KdMBS3D4xrgm1si6trxxHPiel35CwPgO5Hnf4Pq2ja3h0V3v2kvWoN/dGnk8hvNwEyqpt/0HXvnVXTk6bzxhjyFrxShk94LQA6AxuWKxSXf055jfr9fhMmwUOEi/9Mb7G00qGlM4WfrvQgpRPQcPHqMbSlsqlQlM2w+cmmenTeSfnL4i3XYSeLa5docHplnVRyRHhJLh+9ktQpYwAgbItC0Cd1qlulG7qpv/NrJyOTsxysOd0njMFHS7l62L0tEK9jwyz8bJxQG3D0pPfcDxf42KxJDZ4T3gufzl1qwIy33VxjCjiJ6/b976/a8hLmevt2FwvoUhdVs2EQ2XEmszJLzy4t7NnjoHtxhketrwQpO3VlAuqXC1lQ9pCOZ9qTWcuqUkzTp+WqDEsz5mZIGht4uz5wScNDj79qHOD6NVmzKtx//x8xVtGwrPTmN+Fu1ztWlhWHgaSQR38VjF02eBjLahMEfRrV98hbdqNNjbHgprAYN4IRcBdsmTKTxZaewoFIBUbpYjiSuPUUV86IylJFompl09i74SDmMLdWcu1uwKTXwusQli8pu1BStpNtLzs3QNEsnafRCWAYY3NYegYZY2gVlmJRbpfbx50hZMUPtixlh93PnhlE1bM2Fp93pF039qgqjDpPb667gpMl6n1cS+HnmitMMlF4AbBQKuMOGPthrIZEkvUwkHl5RCgA4IkEJRPAZva03Efk7ZNeQ3u432cUBFMtQ0t8mnEWUIyG27P07mkKc7XUjW8H13slNP4pEs/eF8yu6v+2JnAJMhK5l4XwV8QysHDA9I1QNEnZWOkjHYWPeI9Zigs+AuXiA7hULI0pqaazcNDbozhH1O2K/AKVcEZ0u4syGL6TPbAGiF4AjBNdAmel/KQYFAe3DnXhE/k1G951balqpICmMdwBsA+OcSvcsIJYndFDtodWWajYFoTNNQ4USt+xTXqX8Ow/jWzjoc8OexMPdj2rY4kAEZHAv0mEEfB+g/yGPCAcFeiNBhgVq56kTssv7+vwNtVpfkufuxLPGlx2Jp8itYr1Ek6JKKRw5tsPPWMO70ksa+EFX7OO+tH2AZ1SFH0qnKY4s++WlmKmLbMyxUS3blQ9lAh+bh+8FCLMQvh8v2XnTI7cZ7UnjMQavae2XJxUxfukIE6hxrQf+YijBTiWunWJfJpFCIp8+KtFBQdCqYxNXxcdGloFHDe+N9aHnFHbkiQ7TbkjLJOUwzRmr+cvkoQLNuBrTBi1q6HNKYljd2SAbI4NFYnmYIIrWqzwQ5Q3Fzmj0Rw7L9IawFqq3cv0jJcmTzM0Lnfy6cJI68CGEGn7m615d47JQAoo5TQaNVfeVEma3kCr9ErHmnlbnQWvLrSYsTX2nkBlOFTqIatyEvi33xmkoRK9LYCdwUUV7u2WNpduzmdGIpB77haUl84rIbeI1V3vfbOncBEd4Tc081HYNtErJSKQ0SpadamgGhGd7eWeD8JddMA0wuqh9ehYQ/7ikXjvGe4aAR+d8pli0APKfY/KBMrj7jIYxLhdlZRnRPIcCr8sbBM6XI9A6Tir2XIdQ91Zf2x+rNjeVwZWb4sErGhYuwd7g4W9Q1LdjYOFyX0Gd8VRW07Qxgw2YU7Fq7IiG6ho6tHyTilWw+HNwuDpfT15qhb0aagvBGvPpjTvwuG6rgp9/zBKTOAOT1bc1hfLvaqiQG7NH54KcGJC8viAVUl08dE2O/D6rtqhkt2HQ4RqGE+LZBGPBlD4HyScZskLfH/mYrTlNcDKtUJ6fvQ3dQi3pPkG7tXa0V8xqScWty5aB4phoxsiTjMyMT9aGnPbqTsHQmj2jldEd9X2YprRzdkwCPqRibZXd7QpOWsnQ+S2VMez3VPbjndZ1LPU6n7iag3OkCtFh30xaRmskpYPHNPs6YRaD7iUKE5ylBQ+VjQ685vhlmNmjh+iRYjGw4UCuAhhA0OnIU7rLcH1GngBsNJ/ZXfOkccxLa7PvEhRYzg4WJK6/W8qyqo0Ysrp+umLozlIuIFc9pA3a5WXwKY0IVnaJ4pTNSj3FewF1oSLShW3432M0VHGEdZusWp7+RPh4Emi2JpKK+ttyfrh40oGQUNSY0941Qhq/IFL+bk3rKvbuAE1JvvNG6aI4MSIyndIspIitSknNIu25NDSEp4pZIUIYA2N44pdgLO5vj5IlKY2VtJRp01F9cTFf5RLUEOwc3pVq2rHXtRL0LkBZNJPsyk8ZPrF3VC/LRHWcl8RQaGvsEY08pMTKUOKhpRZQizYdIL0l70gojjOvQP7v0oDJVjS/4uTg0v1pcJPOKERQRo5CUdPzy0PeFkxc7J65W8aipZ2x6Wmi27D/0pkSQ2qh0sjsdxqlcRUYAVq34IKuTVXDCZ/Bkl0G3k9LcJTiWYvtvusPnib3BfJF96nLCTh3UdFTpx3cM397xXBOkBABMRwGKqwVC3hfP0PqzGzGjmfGSJ/am31dBKqzZ8lzhU4F21t61QyVd23Llg8cx2Tl69ZXMDBwTiV1qu5jsqMGwfn9Q1aj+uLVyxTsEOLu2n6sG4O4MKsEpXJoQB0oKjzDOrEiZFq7I7zJ5+rAj9am/Hju5rkLGWkEzn+n4NtCJ576sx1Y/uFamg4MlE6Oh8QyYin/TP65T66Lc8t7B3x0m5qqOSOmhxzTfxvH1ejAvlJNGMboSWjD8LdSrnY8/Q9M6mUCU0D3qRko5/Sau9qFD3t4rz/mJWhDrUSB51jbiqqVA7KLh30fJEMZ4wPfZx7r8JaSd+XbsGNUmhuRT63MkmloRfpgDiI38GW3AyTR8HSPSoES9uYIYImSLkpYaLHLq7CtpBR/UgMCqYuUaxz0NU8zNILWFCTeDeyzcC2ttUOmsBhrru8J1p2vM4ko8BDy06L5sB1JaxF6PMIERNpx9CDKasSa+pskdYIDA8Q+LrPR2+sLEyfM05TYoD/839iRGZC/QLPzF6WebOv1htU+24ESZAJ4HuvhqjpPGpteCYfkNs/s2scUrSososFFQaiDS2jy1oprl81jMUYaaJjcCcq8N2AMMvLh//MxTn9cF15QniDMXbaFYvBckmftnAxvmbueGL7UHzqNXbzZ+G4UuBcL6IAwtp9Y3oJ9QmWQdfYSxHHwwplCYmrCUY1rsEPngFgnUYXIhkqYhZUjay6iBuaG6mYnL3DZhZ/1MVq5bIVdHXunXy64kkXdlYKwJjnondWX+2ZXB9ZfGvIi6jnqGiBzB0xa13YFkxrRRIR19jj3bGJujUxcAKMkA/ernPVMyQ6lXpkypVsYMR0tmOWo+Inh6yJ3u6d5HnMebtvjNR8nzv94QRfHOx3+f7syLwUjkjDcqyBJmMnmGkYnfxdyXGLiRQmNfK76T9fPpsU2Ki4QehOxLxTZEFeZUHv29oHtyMBjZ9W8MKO8RFY5/SEJSkv3JyL98ET5abL++GGgGdSKwE/OfkAKXsKdZrEu2r7t/axM5/clKhIf757HpaVBKovcOsip4MnTjHZF+6WQqgtlOER3fcBUZtp1oQNiTHcBFFPNG6/xpC23RyzeRwlmdPcgiTQMyU0E4fiAMrY+C2bORbhBWYL1hWgVqqbzkAYTiQezQGCX1prhtlC5sh0tdzm3ANlpDNri+WzHLRwZVkO0/wFCHOV5x5G+QbiUYP3fIjX5DwgtOpTDl/blUgU1uAJzERey73u8QNNT2uFOOueq7aNy07pm97dK1oOMNIh4qRnAqQPbKZIOwKRlxTDgQJqaU4XhMI7KRtCnCbSqxAT42mWzvTOYaxEkmfhJm4GmKvloL7CALnf9v9GwZrJIbNp9th6MjU6ebJZrc93K6ligRyIPltzvGVl8MP6hmafPmXqYr9mylJox0qMav4ZOcr+di+1uvqRAaJyeoFEfbQy5lxRxB3FfRsDFiCJX0Bp4Ege9qMChyYD4y2SF+a6hRjPKo+ayjH7GD+dFScSLDbbma6/XYMrbpbF7HEVEnTLabm+OicEmzjImvXKE+xM+/3Zv3DNfy1fQEhzC3YdeAJie2sxtDbcpB0Z7Bgw5fnYKfbpCbXoodtzCslrffzg9qCi9g4ybi/SnnU4BVLtdhPXC6IB1oP/jfP6TCRMcE4ljI8FiWQJ5uQ5jQmXc8ELXVWQck0bwppkhIdJjHQ0HUpVb/kLr4N0d1eIIwwqG/w7i2gJjKoIZuYtAIz+HqVp8ZEhUZ6tbOYUtSOAPyvIlS6qU1WTEpp8EwNoiVwtaiywHBKDyEQ7NtrCOlvUeniPqSCoT0DRplYuytIq1CnfSnmtB/knehaZY9TGY3SztUfDk1OrlE7nvZgTi8PO/8c4iLvWO9XedZ8l7LbuOCGv8sNcLpXw8/trJQYjWb6+6WqfK5n/ETgPk1bgUJt2PiLPX1war3G2mombuZZtmrJnFWzN5c4PR8J+b9UJrMpCYenxaOUSs92UJRiBVOyMP0gwBA2Y0pLCNZjzJGzHgsgubJ141iGawWb6IdVTUy/s82dFaHXc/mURNm9FN9Qj23we0g0JmlTmO9z15rplLTvtN0ABqhxErnxLxJ+C7bUsALXbFChOU2xWjLZ2gSJhVsSD203OpYaZiXvHH7N3jM3jzMjOK5GiHXmCuFHYoNlO6Qo11KEIVzaQ8rCWzX8Aamoe3uJR+jIuhI1F7DKngsuveqyBCiYD4UioAuKhbapNrn7TAWe+lK+EvTdqjnLyl6FNt1/nvCuGrZ4atGD4g9OSuWuyVzv0kaY6paAKVQ0OrXLSGRQ5NdI3ll5IT6i044Du99Ce9ilIHCh4TmbDhjzjWceZLOFnNHA2kzGQd0WHRfSCECx80zC0Q897rJeiuaM+t+XgMUC5Jc785VBA272AZWrFaEZD4NGmZ2UXfLu+kVr1meZvxp+zZglw8GFigJvws/wGTy6BcfXyczWup8rM4pOzbTLkxrv/4/EHt7+6pU0ad5kYe7Ill6ZE+2xxXCidfmsQRUwlYNbtYfWMseMg60aPl61hqPtYIjoc4hrPP60lFgJ3I/j1yrkpWUvgv+BRTan2HHUyTo1Ngk9D0EH6BL9S1U0DeWycbA5+yhHnqgrXMJIpQPQzuNJhboToujpgpfwaz8Efre5lQWasyq7r96qoxSO8lVVwdLEInuy33w7L+BKcV98EiK6h0F8M4qqKFD82oezFXcx+6a02MO6LMXjsoiCAXNMGHEg6gXAOAZ68FMKhqLEULM90olOECO2FGQox0/zwL20XwRHixoBdFVnEdBtTDzCxSz8icrl+Ju9loX/ySnNB62MN2EcvlrYRTA8JxHJ9eVG1gXjHOUBoobXjRrVfPXAwWGKbDomwjNFCz0sl14x1x1Tl9aAXkkAWt3ZSx6y7iFenA+aNHddIjAJoHjvX9N6+ng7lmh5ScD9epMseBLy1acZF8z+f+PoFZxansYPV8r01e21U4+55HWoAwK7bCUAJHt7LeGQtTaFF9GSONmyKhbGeCupx+YQqkq6jjFa0WUkmt+u7CqOU27gaLjHgdmW703hIc2DepDmOM0FgD1q/QO2Wg14IOAJygdBWk2APM35pIcazYy/w5QUuqJApnxHnTH2CxAnPgz3yPM47hovGFV2vaZXy1WZNiGB5gFr/MERD8YTJj5sZjhLozVavBgZ1u427lJAGG0txNPxVixLsYp7RuLzuC+Zql0RmFw4mGRu4jscc6nnJ9nGhwmCnAs8cqxehovsJc8fZtEtZVfS7pbKPB0NmPctrZT/VhCe0EaFG1ac6gFfOczVco2udppOa/xfAtmY+3K26pwV6mA8lOWq2nkpXua60mw9OKVgZousX96Kv382z+Bwd19eFixWK+twSZNictU8Tq74rGoOsu5DGYpbMSPR2ko5kyWvVypc135KdX41o0C7b5zNjsO2zrcs3IUwdQchLZb+wczQYnhy46u7VtfVvXyZusqLDWj7FkHxki8n1ihkip5XyZSnwweV7MvPV3qzwj1kHTEMq8hWK4Mes6NxeVJBAFRhuIF+9EgyR/yXG+WQmiA10yefGNbYZFT6kJ+WVgBou5KZQRvezlN9yLXVrszZ3k1z6ESxIPYNdggRJqP49FrVdk0o6L57wlfsThQ7MLED7kbXgDGzVYVxQH3Gh1ed8mjf9StCLMs1FX3o/VTnp42P9WnR/bP2sdTThFqhmbzb/PYehamN18pFHk5Qf9gbcOC9qlc7YxwuB08xspd8OC/jyXX9NCfBF6dNwR9+P+M2TI5usD2LY18cJ8xwEaohFPP60P3GIik7FdSqyoPjWPQF7cwGznQh9BnBeRyBRV6x6zPdKwPbeT5+7SCXcglx0OKfC2+gQ9vxGcgbNmZ9piu9D0r6ZRRcq9aCR+gXd/W+eFDSKZ+Lzmk0gy5xvFeDa7cZEud86ikOO33KtOdD62NjVgK+jWfsn3tDph69ARtcrF5penIvAMXec7aZX07Y6cziXCapmWyktzvqCbsw+ij5hoioPnEAPxDbD+9X/+Cep5f8r0JmGbtCsl+QetZ9FQug8J8yU4tn126gih4+e4+jfyfAGimey7qTOABGqK98f2LxHnsOGZViqSrlpZ73Lkd7wsL3RZ4x8buX2UM9nZNScwjV6p7rtXBMKOt2b4RC68hVU0EKC8cTEhGUp7IqwSaUBaVxKXhANVihCxomTI6gDLr0iB+Ps8w4VXCi5td6ZWOuWCVEl4/bsf9twBXMLETLxU4Nc9nF9+mluTcGA3Efq/GLUMy/NfdHVYjPuLC4U6elSuk3OWjAJ9m1zCo8surfcP+utqYgsxY9AK/STIgAry1NKqZ9wkVshIvVFO5qQdFyIsXCEdEgcn0tsbqQtFGNiwoZfN0WQU8m6fVgeSg4pupSzqSOT/7qlC0K7kkZquPfWQjMRo7pvUuS9IBVz+Dz7odSg5E4hI2Uzw3qpV+2uHbTbqmVVNPcRBDaqzv6kY/fyo6q2uiONVewmsl4K2OCTnMM4vZD/2DCpQTmUJ4CTh/DAx3fu/Q2cwIEYpk5iRqNBP9kHjb5/38NL2hoaBUm2PkV5PnyhyLTIH/4WR2BOu8bQlzB+xqLb6WpvvqZNraU3BhJIiQ201IpTyiaQxhR8bgVRrcQr8zskT9Th+/xdCJueR4KWBABlXPpH3MvYHpORe87JQnKduKvP6nKVCjnn4JVPjLUU21ogckZx+n07yuDE2XKQRDleg79CfaII1vjicYh4KhEWrsTh8yb4n8zq9NU9NcYQtwpvel/5k8fw0eyPx5svfZikdlF+45vxCLf+fzoYE1jEmo1VxvanJ5J1dLo4LSlge8qNXnbeXRy/OUKesHcIBbylamxesXEQGs7HOQTso7v4JtKWXjNufBSh5LMhzZuJ/OLH3hSEFGgwm58G+k8dRarZ/IyX/Wt/JsWpXpWwPw/Pjjq0h87CIb7HJeQLoeWoWbNfsgTjLeOna5Hjm00ePnITo9j6zTq/Ogs4NTBYo0P4djIXJ/N/GHWssBVRdFMCpqL/MHM7ARiM6HFQu3UE4MX+NuRl/YwQVP87FJ4jjDDwLGSry/c8dv/xWw65UqYW9oOwbMNjoW4f3p9RrJ7xkYkfdnNKXVWXGppkG8glaMxeIHZMwyUxWpCRHM7FgcKdsmUibtjcpGqj0AetvZpTQti3YvpMlfs4sFbDRU4+v+4Pjy72/3Y31hkW5/lhpPmy4IVyZXnh2+aB9UMN9lTQBGfYK9sJNlxZPNYzg4v/BvKPC6fj/66Y6wDXMvlIrH9PZv98RuzmTUaxirTqomxMotWrJMHOOY9kYrCSpkP0qDw7GSdHIJYs//UFT+GrqSwzPPIKCMNYM/NoTsYvMigndKrGh5W/HEBmba6VA+DVO98o7THQ3NH9OTVLBQJfOWLnSdV/EBYf2GNJNbTop+7rCX07XqOPNiwuiOCv2SlQWaPIAOTkKP1izXL14oeRilYvS7IXO4NkGIBHP4Lt7huIe+bIU1yxGVsuG3KcV7brl3f6NbrLEyIZWuUh/YUlJQ4zDBUPjAtZiJrVIebDhSLj7jC2Cxy8of9+D3yaWW1KBYVTR2/lhyqYGp2FJV0hRjgcm4WNYasPjY10fsNf1wGeupexBHXyllci2tmSA+TwF9XH+phhF/0C2rdzxKw5xgITlmIyEbxQNVi9Rcdy79SX9zLnDZwzzcmtZLDlqEaXZwKDc4VNegz+IVEN60RGyjU5665jgxZSXikmoEaPAJd1l71mmzUfl00r2d36OkeUWVvfPrB2HstkStW1YCoAIRPTtTmZ1zJl04CJwFqagGmKKKAcrWl5REhbftFJj4XKGVrMO3ctPzSfuOA93SGF+3A7dwB0SVKm6BYlDpLKivKYQ0iCpUCWpD52buK0vdXOPxKJndQgFTY57F6wiln+Q+Ght8y1Zts7Xrl1KMAvY+l7m00mR9tVUf5LGausEhDPhhkmw04meoxb8fJQm3FmJQxT7z04Zs8kL/ylfUIY7/KM/GWo21ptL0PcWye9GruLg7X4YEUS2tqWS5Us3qdtGXlT1daKbjo6g7CX13/bROzah3NvE9u60iFv0dQATot80LIM8bl/kInScs767EKhvVFzXy2eP5aNs/xjNtq6wFNn3X55vMtB5eB8sfUvIZTPS6hmO3wVk35/MvA758NQc3pacfZnoSY/ipvmxU/tkU3mtWMTQ4a65xtHZUsoO4PIxcfdzKYh8E0Xa4X1cK+Q9G9BmCkwicrYFbMY9clUcZ3POtc3ajBDgrcvHsvu0bM0TL/OjHo7wEjnTrBS8sUXftcdvtqzwliZ+rDF3Q8MmB2yo1Bg/bYBZetkA1VxNBKb0hpeMJ5xs20vkTrl6Fm8TBYrULMT3vWPLPlTHop5mYd/4aMrGge08Iqgn9VJnIGtt2MZF07ZRQbKMGvbQzGIVQ3Yh7h9nU+gGjGTVjuNhPFt4IE0di4zDvBtxY3Z70IJ+61mqoYxydQd2zSKcr66KQG1T0efvpNKtMf/BgElEe4A3OCoSjFwGOLXyn+CYUGp4yCQKYOHQ4UiDmw9pqDTz+oyOvDgZ3FeEKOlPJVTaMhO/anVdZCFFMZhD+S84RSOD/6vGfYKy1OWeUiLMtwlaiNA9R8PnIEdh6CW9C4tIS/DR3B0aH1VHe4A7MUslrDQBU7Sborv5CeCHyx8zrcggMnmpH2QrDio3JBM/0wRr9pXKAGFUn0ddXzs0YUnQGOVM2OHaox0FSZkvvfKYioL2T0mQVjmetlMeZ306zO3rVbmmcfs3YMhFCnAnbqLb0O6v3j1KjZX4fEqCv7/Vpotd6I7Yo61aoqfGtH274bKQcOvRXfbtnoq4eHyMZzTQbc+M6vca9HK01mtNjXslw4ITWb2dJ6XzAQVzp/zXt0VS84wp4m5qxzlVcuLoQDJiGv2xpqCI1lMrfM4Grvx4B7nOeIySdwa6jYBzCodZqwyAznV3/5BibLc8d4wJgZ62gbqZJXsV2fgTH6y5NGTFZKgCVVMO1I3nKmsv0BJuR8UtDcxSRMpCuYBwAI1L1k5F3RKFRDwRh0q1nETVspVArQ9lzTdIrRK2X8XhdtUxSCmlj5x0KF4WFRi883Sacw17TQbB8qLYLIOdBGGTffHtz3YP9WGW0fseYc5uVtnp/wT4OEvXiOBAoZ9wA4BGfIIAYyW+z4lQdFGfWiuHHUHAAlCXwlQWvYrJgCx1mgStukjv3R84UumPMRRpxc8TkgqW48Ij6uOMUJmFpH/EshoUCueKoLo5TVvqY430QmhGSuKFs12sjg8+ql96AFZUJt/NqOjaLwXIwMznfOCuM3WEcvL0aTjcPcOt1eDoQd/Z50/GBfo7jB0TncPaPlYQcwjX8m6LRxxjkyabYeg4qOPjRmKsu3UwmkYR9bM8JgZt5GbeinEea7YaUIhC5Aacfk2ue4ExzfUqZeUaeCbUxVyBmgHx3QQBeMp26RcavhWNe5AdbQUi2sRi7yo9fdHlY74zPeEwst642obsVFmm+ad8GZy/TfmN/ukX10h+RHp7LxkJsOGXPNdtWINa+naDu9oov2MS+OtVup/qKrqCdawUUQwAq9Ix1xRkJl92+UIC1EwrDHzSQ0XZObfBkLOr+mBPid+QdyjpeK8B+OWHzg4O4DRymJgDfdHkLzK+Aq8I4GGqAHN5zj5yq1k8jBiQocVThkVWVTDprD91u+6QeGde0IVdRn4bAg+KGmpBcXHulXrV1NMM7rhk86YE2ppcsW5RVwHpIq/2fRvtV1Aac848VP72Vcagcd/40+jgkZS8FNIJuUhjsRHzByDawaxyiP/vUnZBkrERso00sz6whOIGgQp7NupNtTKae2t96/uZoebT94O9J3Odm79QbgmqDd3zXxOC9IO3BfJcwia5html9ycWVstBRKPoZqaat9MSmZz/XBJh7+WhKAtkAnTnNBraCGlC1WM3Yh3Lh2M6h6gPblVJFjgpgD1TmJ4ne5L3fIOiPUDpM9vyzAI6+DgLtQZoY3UOlFQokziKHjUYnVot8Jj8Wspa54jCQ6+a+qJ3Pl9t91mU3L8qg8Nslz4s8hDQb+l4WrrNQEYJcKNUbbx7xFwy89JAt5m1YN3WaOWj9qpgBVXftbMo15UusaVxspI55cF/MyLgIH97NbVGiXaSmXV4ZbscQFqe5C/25N9kKTfT+TM8MMlPG6Uj0KQ5hvZVoLT5qLplrnQDCWDu4dqAX+rng1Brlk9IzbUYhPJ8nI6zGpZn/YLAu1hdlkF91lW4IqpLX73/ghyuKsolrNGT2vB+vxyyVm8OOxsePvyDrkAzqRELM2Ap9z0m59/JF3zsCwB82t225q0Wfo6Ifhr/plUeNy53CO0qXZC3unAMKx1GitDAxQd7ZqN8jYYa32F+J1a4yfxc1UN7SIApekyaSnolznRDHRd8S6KGcXfbtRMaXmsVisw8HlQwUaZs9ePj43/oFIhpLy+G3A2DReaM9U1Of13ifhdO3Pb1KI39gvG/Ig5uSNkFwTlrTxcVmngAKosjnkTvTzGzEI89mgyvRC8ryQ1R+Qi4yu5Iq8GDgv6rRzKrunzW9L13gLaMmj29N9TyjhtpkPgDvak8ZoHmgoREd7yfKPy3U4S0kixAT3G5QPTN/Y6aMZIGdg5YCouKZV++2OiwO5Xhz0ZBwh5SnGmZ3HawPuxWwe1UT9wcxhZJMDhbdnYu9PGNimSS59dm4uzSJEKC3Rkvez8rvg/NaL3NZdGYETmljoRI47FWq3ZQyJSrgKimR433J0nGO9ScrzTzSes9NZAqsAGQVNPYBTkjHqIEGNn7ett4f7BwQ3cvCeskCAY8xjwmjTG8iPz891bK/eQLKvENg8vHeRSTAzD5I68TtFvFrjFVTRE8npJ/kg0R3+NCwYPQUqha+LRImKZBBPRHf/26IN3m/kR7w42gQYrqZs5uZORlvRJxOWC+fPTnSX1NjCd6UQA3s7t27jX7taQzitVvSviv6CJ4Kw5T2IV+OtyTldZlHssONBzmECHEO/iJtX6JZgKw0fdt2TGjT9SQptDh104C1YA6naDu+a81iphVtuSHSakdffkr26/FcNTi9H5YYQlY3BfeOy2mUjiWMmqT2CFytR5ITYVAYguZhGiiZQZIVN/XQ5iEXt/IRTyuPyDk5QNtkV8ZkWxZyVfDfROWJI/bGalSow0vmhXgmHiN1VDUYVlWePVGvXwfVrNq0yG8phP45P45DRBljkOtVJRTKotKR+YesHLul8HFEwC6sYy2sG4EpHfhyMaqqd0mV3ETunMDSMWmlv58+T5kWfYj8aNNAMYlpqzedEeybLdPjW5NHX5cZ+HFKUIrfMyTMaWfius+190816dBKwTfPzX6bA8IRseUQmm/GsfSzEpx4zMlcXo244zaLxCbGKUs0R3Ct4SkbkHTd1h/wA5Fhbziv+6Aschk/ADnuAY0/I+4ZdqfIli4/nza1izZ0iIw8PuxVTf34x52wZPrB4jUbKmtyOrxIXuTXEEIncKZwwleF3kilqX7g1oK/UkGVdbpBfjHzEZJJMARSRMAVfJUrYTTiet6pIoq6XIoR9028V5HGe8KZRVpOcYvFdN/sOVVqozJVGz1v5sZDUwMh0bqI1Z1z2LadW+k36Adyc5LChDFfdbi0SJALt7SilLqiYEPe5rOSclW4B+NBM4ktpqO1yGHLaMhUSJ1Rt9wnas9cViICoAixmMQLN+mLO7cDjrp1Y+PSrRUkJKqRiGaFbClD17oWOoSuwHZxYJodNi4+zgm/fo8ZIORnz+4OtRBXpEX4AO6NlsO8teDAi+ZBA2HIpg3igwpsMjsK/kAxT2cyUfsQ1J9b+VgO75Qq02benOmxBFf/+XcQXlc+J8kBIHcMOOfDolhAKgQV9UzjmA36ASFGVQ+AN/XsR1RKMm3Fk+cDu/2/U9Rf9CIrX87aU2ZkFTomJO0ijzn3XaxmuCMv+Ed6zv6/7CaddMvU+lIz6eKTrYDGBKs30PajYJBvTZQRiuVKHhgeszGEaiWr6Q4rMfFczAo8IozW3ytNIjzJtKsI8bMG+WNAi6/IGlHQJjoQvZ852PIPbDtU9o9AadcxkwW36v9/K8SmPHIvQnDRLD2aTEW7MU5LFAzeQX0B+bMGASq0hAbg/yCI5qj4ZqkL+8u9Kh5+zNgacRhRcR7V1TJ9F6U8XK4IiHzRDs9H43dAr9ZpETvy05J63hD/BNFpuaKKBgz5xtVD4Rs4ZpD+DX33UhtcjkgwaMyz48YEQgWyyJpKR/eFC8c9l08tcBJfbFS5rLclnYQ57GPJka4OSGXBa9C5C+P0q3Z8mMadOAIcm8roVQ0uPt8drSVVbp4+HMI1qB4n3xIfgTElYO/XRZM0TLCwpxzIuszYo7E4Uj78Rp2xJ6a/OzwqatmeXduUKqzJZxUKZoxhNER4zyYlw4xiEH36Q/3ntaEeQD6xOmcOvTmlvPoIC4WxYYdqnzCnQk4ukP9VKodWc31k5kvtKbh8rC7Muxo3O30URWlWPBzeARaiNf/CUquzb+nj3q762QbuK2YlVEqbMA1OtKpVvLsm9CV4Rl1cwl/pImIZZb/zECDt1SPeQ3zH+xWeRkBtXDt/UiQsxm4M/hSzzbdF+cB1oesYxTPC91wAZRmE6grHbY7HD+kLbVFZ8hBYrqMVKII1ORS153K9ZGSkSklfOcBN78vFAnYE4yai7KATtyTMtzFYiz/0cDRPuuvWuhyPVw4a8wmNYVUX3N6t2U91ZQKtI8Q7xZULBz24ZlXFBiSUGPMemGXOWftLW+EL0/Uxva9q12sb1gWYuxYo+JzFCYap179PYLk0yV1FMSugrTDA0plDb1WBkOaQCytCrkQE57U3L1udS/wxxhB9Xs1lfQ3voSXUnID8o5206L8nJikkVeti/pd7mPblgiytXEaGIN69SDGbjEMyLndm6pVMUJUwAlGT3MrHuJnmuF21GeNUhFR1ehx9MlyxnzGXcTyV0vyxNFpt62aDSHx32NLl0UYaL5L0DmhJ46RMl35M2vnWdGHYtJBf1s9qU+kl8WMTtBiyqR4whtNlXM7lHS6FHNP4QzsfzMpcc4FG5ruANNujqpiNawoTgrHzZl5wHqviCojRIKU+fwzLRQcbT/zGmEEkHhXtnAj9Z8wpn0G+P/2zPD7uKLuYv2xbEsYSfRucjp7bz8YvL573KOv/mh8DABWcvt9GtCCoH6pSBigs0MKEk/z2XUIBjKEia7LtLKfDW0SBW/OWy01mMxfWTOlURuK5UfmrSIkhTyEAt+v/zhow+WzXDRGfrPiBwmJrY/e+6rK6voxuPS2NDeupDwH+VAgB2tiWfsy4wGxLGx7ZeTENNGdfb/oJy/jzYU9wuOE83k6/g5LhveEKaXRAgZIBMMwbdjIDkAZL8qSTni1M/Tsarf5lQY9A7ryeqOcPZjl1lWEbuS5QZW857E0X7cPcmydE15d+Em2XXiS6iC6qXfCunACt5EM7bb5fbbnu9FHbVYShwrsmFSEXZNI7jv1d4Dv6dy5Hl/E9jCfthd1wXhGkjiLR6VqAoRPUJzZCBqXnG5Sjl0lX2QkP+Ka1rhKHMmdIeR3KpBaUTLOH6vyiD3B1EHCV7pMJCasGOsyLbTxgGrez+H5Zyy1BYyUjNZ+JjmKLM9hOHwXY8B4gHFYGAHDN5zzs08Mlcj3YqAdej/rgGHdIrs05q4Qdz6kKXLy1gS/0vWcs/O+uV9Dig10DeEpnL9KFDf44C7gdsjJPuairxljE7Jq2bJqZzH1kXmj/FyLeGcPpjdKRW/OSTgwZUbImTo41/tkI9WxOXGpeulWEe/dBEj+fJRCqUpyMOIe4HB9Q9hxnR4F0alOzYZeqFCRWa207vcnhPAFHAECP6JQybj2agw1OC2tF896NVkKrjXpoTQXAUr8dGosw23B5RILh6f+aeYInBVCc1y06HfQO14Y90XC2ITsN3UY1gxr0z0Twl8lAO6QfitCKR0C48a/LmrKIe5TG+E++C2cSyQ2BPAlZ5z5W8oMvlM9AaR+arcPGrRsHyIvDbBSGR5Kja8WT3nqM3gR1w0BPIX5EHlmuzmRbEEcjrEn2ziLRa1jlBHEBH9DwLPADGcDR75Nnin+BCIopLeBIzt/5CswHL7gnKQ2mLj1+KqWtEiepByJScyO5w4OwROZWJgufEdkcJ7cGVeKAFhNMSjjc5PEXjfgh5WHR0rUTMcnu9k2agrCRp3888wpNLIcSBeGx3rQ/ysBnemjpFWWIp7YDXzF3CA7GITFlJMRepS3NYYrUILkedEZhWiiRLULqhoMAD+9bfaAtSZhR7Q/OVeV2iKF+2zfKpHCVSyp4O2VvKU4L+FfqGw6xoGk5Hkb8+yvy6LD1W28u80JbVikS4BJBHxb9UJqTM5sUQgogjL25TQUVS7kb+qgr4qkQQWMsdRxWGuMjRg3B0gPDUqrHbuMKSZkypeZjBFiorE4QLW6NhOCIThJa6ptu2KzYTnQspDH9yVOpeljxWq0c28dFSgXQAyhzNnSBlT/hiw3d4sQDK47hVcLT3IGBo6iapXMSK3aqb/FLCafjsR47EAqtFyCoWqguTWr7yn1BkO2v6GW9d0KVGmxRT63eKXG4actfzm+1rcxd+ghTIkzgmma4tGPONT85y8dA/FD2/SIBzyZPRQK+tkE1u3hZGpEH5oFcil/vsjH/+NWneMvzDR3Amr3zwoNNNmvs8Cc6MSI67a62XwEFMcBX/ptMRktfe1Ngkg6N1BrV+birJPQ0N7Rk4HeMFzry20R8v8khvIoPA77GwdmcuaDgFFvWqeeggGVGfHWla5np/wQTrVRlbMynmjl4ADCDTuzO6x95/vRe0ZwHqqVDMjfUPsXDKe2OG6i1Ues2T/JYSC3lIyTryiedtoHwd1GJmlQNdH7jloVipvBcMexpW3aeqbSxovyftPBbXUZWsuL8xKUC8GLikdFkVzdsSQcqSQDIOPTns/wtS5+f7sXRlF6oHmR8PHj1JUmCJjTt2q+myWLlIa+4xYGG3ZQL4FPZoiRmWfACmpbE7I6cAbZvilOoPxmAqUXNjEkZBhu8Isi2ETw4hD3uvtk5BSuPRXyNZfyqMj+wvFplcm2xBcio1otHO3FcXNpXLz3bmi9/S3vN8BJ0kEBLuucxTKBbn3qDFGb9hH9PhFYQsOD3pkhBwHr8vw++WxFQKdEQ4L/bWiWkXtHobQvCdz6SlL3CBlJT8xsGhxLcsVVKl0FxCezystSJ3ExUvbXO44HVN/jIKHbjFhqLgOLXXdb30/D7+/hp78j/a6/RK46lZHaGSDTZHtjN9jt79EqN1PxU8XyWMs5TG3xacqaAynS4YAtCmXsDQuiTpXASAIWtD4/YVv8Q8X8gluGF0Wl5+LZ4DUw51cnaBpH63asHQKpd14emF1Kw1J9zZ6N45M6wyUO4Vjndwljwqyh2iQVtYNT1McElHyWbcIH8swlq51tOmemzK+l7X/a4R+LKBndSCrkZ96/kQOufOWhy4UPAZ296q9XOwXRJeVZpVKca3NAjnxPQ0pagbHlw1z4sh4+aPOlBPINUNeD+a6hMzRvdToJkZlCsxgdUX2l1dTeksTgcDfHl2XffT0jd470eQCEdlNfvBK044kB9b4l9gVrkXoV3Nr1mRDcrq5WvHBd2zq7mb1iQJDP+sZ+G2kOSvtfb3Zpn6jlxermOao6bVXObhWHgSCYGaU1K9gtY0Nm4lURfktf1Q+/AfM0B6/m2XO92keXnTp+51WNuWHPNo9X/uHkMkjpJq8wrGHKp3v+ug8Vl39X9pSbdffBUTAfI/D6thwmN37o34VqgRMKF0hxBEVpTp1aGeWw9+w9bXESgN1BFWFEphG9eM2liqOy7fGolGps3Ovw38NcjlOPsjH73Oy031iEn1MnXfkB3mI8NKfWMS0haXWqvckBPKHhKcZ9rzru8cg3URTvq4QDkRZAibbZyfwiX3Rvg/IenHS+8I80r0zd46RKslaC+73ET7BQmNBHOIXZpB0R3ZNq4VEZw3wpqcA1E/QRy3f0n0Wz3YSFDen1jnhLIoaZVIhE1eswqnwRt4CD0F9595LtcVgV9yQaFz3FXoT3dXy6us5m9tt9OA09jg/eIh1QjEO2cd6GA/BVTIVkpZ3yBF2GwK0rwG2WV9/KaUbBFmk2W/cWT6WEQF02QQMu3OR8vDLJX35W5Heruu8KRN+xThdWWK36Tn0UX3CueAVim7RNiDcRsKtHgNCljKNiYdBUsSotbTDg07tciNq+ovUN6sqXmzk8ECBenrSJQK1Ku7rFw6DWu/yAdXMMNoVq9edRpNoMv1O1UitMy7O3vCjW8ZPt9jjOell0JLSnqBJbURpcTcJTp7DCTwNM3WHOyWWl7Jlj2tc2rlhEepa/UzA3dWdZMtQLMMMI+1Loycsks0C06XDVgVle3ZzcO5jvpbhRsoIqsQferyJnMB0PJlkEG28MK4mV9skHHsO7qoedrf4uGEUEGhpJQUdUVZOu9nxml8zMDWU/Kej5j/88DlDh6HB/eo+mfxQBIF1Op9GODoiDOCzmb1bIwtjbEOhfN0RScoSgOq8nJO6+qsWZm72q5Ncw6smU+whbs+VzsDJBkIYHWDiUKi42ch3S4zPUOuq8ypQaFQyz5/mc7Nf7AJRgPHBoa5pj6KLk2DwYHUjcAji5Ntkw7chH8iehQYxK5X/KcjPtwcEWr/T/2njwOVhGp9UEYTEyr/cAB553HBd+rH/MUBxTEnx83M2Hn4WdR2nS87qGgv3cm7bxbvtkdAcRWV6367VzfBYfKRSDIDCOUbQ+6opSWFi7FUIO9/7gfxsVTAJ4F1RCisztH4Ns+im6PlI/D8+9SXDMySq0StqTpEbndX4zy8PIdsaIEnqVWFe67XqK6XjGkpnhArm0xDj9nxNqUsApFrr9iguNNTOLGBftY0KOXCM91/GfxtU+pheuW1D/EnAyIw33/woBedQPTrSnZmEFRJONLdS0rv1a97Xjkj3L5gJW3YIA9swfAZGbljBtmaMXntFq+mgjRB8fnDmqV8kOtJgBVF0S4QDmo362wsQ7VtWs3HL6xZnNI7eHYMPnfaGIpVFs9gB3U/GNfUbj/rgDqJQpho8lnfhtWw804JY2ChTvTzopD5WSysZOxJ6aA5Yzrx4bZjVWhHzd6JYWW5jP0/KXOVU3vHuqUXDhV3qo220tN0VAggoBVZUuzsnhvTCabKdN5FkAbbLjz58AX+T7tkZo74jho+E5ioVErZLf5bHkqOeed3avQas7PKFoZBIF68JDzsPy/gDFZhX/O+eSOEo3cMWGM2e7qNGSPxpVU6VBGTu9yKJnHjijQZ0f1yOxzghrk/9adFtt1YHbDyNXu+XseWVwvBaW2yPl7ioDDcmMDJY8CsRQRPRBs1FddvBGvUgTGTfO7T3tRgEXOcQzJsfMRUPWGdA+k1gwRxjYdhLxUxjlhNPD0RWJji/V5ZygZbZ2TNke2pb2UlVPax5fl6JGl8gWALULNh/tEvAVqJYI0UQ6sYNq8CIZ2nETWMKG9wm9NDBcOy5E/23HhWINH56BK1wvlUnQ2q8Nau3Jf7C3vni9FEcFz2FpsQSVDUwBvCzxWqGr+zsES4aMO1toi+PGWW7qDDYqyNJfhkkTCE1/FYQPgVZLGH0LyFvWLbcitMTt4xa9sLbua2BlZE0b2Nkef1iFj20ierrT+Tm4D30SacZZisuQd09TRCcW33kkWGoqZsdNYWcf/02H5aBqdu9oYadHSxTSxAOTPAwUnqjl+hN9B/IdBStsrcv0Z9vyCuZhTMLu9d7jvyEiGg0I/6BD/DaIMiYT9R5fD0wC/xC+xvYJPsk21TIRrqKJNlgmiG85iDxGVkG1aJzDVIcgSG7ml3RVfZc39tEQOmXy8G1SyBCSOnJ3DlRAW1ceLWJL6i9DDBOmDhOSi7bJfSTX2O0N0WhlueqBOZFwpOqlXy8dPDwq35VCBAUjjpGbk9EKqlAkYj65baEenlKPFECEl/jvQyiqVGsHhcN6SqGzaWriYNqvt2AT/mm4zY2zpWxe3tse3qR6hazEJ1ftTX9SM40jVNtYVcwZTMT5QVLYqpB1svDKvoH47SWwBStpARc3n2fzWSitUZU4gNkrg+VY5QXEha2lrqDpV5SgZ5BMmq/4IMol6dpQKZjW/VuVem+h5mSVaOwTpFuC+FUqPSgJS7YC+b5fY5XPHuOHE8SQJaFmhZAWVw5Y2DEvZKsNW1BSITp8ISC5Vp1zMzn0DyIe/V0MKj3J+v4ekvByQVHurqh0UDYfexBxaqiK6WRF10Lp47tadH01iuhY2B8hov+I6akAqxBi278PguGsL3+uLzuBwYtXgQ73b+Of0WfBkjn+F1r6d13N8a+4PiD6CIjLWlk2h0gdz8I2v+ODi+Q4HBtTfBcbQBYuH4rHOyFTGrxKlX3MVjLKe+njdt9Mg5PTXRYZtIVJJCZmUTw+CJK47kqte79779+YJSe6rf0Gt+WONB0T4jvETwOTzwkXAmFLZn0Immvnv+zJF1cse+r7sc6knj7s0ppxuNOKQQ/Z3UrCoeu4ttz0rpEX6boXsBL9cb6xFOprSfuNwc+vUbl7+/U3RmwYUMXKBCy10/cN+XBDSscZYz6MTWXGecQfDdbHJO8JB9ZpZkDiSA6iOB7+Iy4LEqwlx9Te64Mthq//MAo8PcJyPuBFiucBU11CsceSVcJkuW/6cYL5LE9IavdniR0YrLzodRIGDn3g7NVEqcFTr+KjTw45eL1uOK72PARmk9Ajh02bBaxp/N5gLkFQzRbuA7pXpfKh6In0LirBRx8ZGbareoMN3Gk4dvJBptBY6fhQnRS6WOOTc/bSSTzU01GpEFEOABECngnTPJccvaN91fyz03PeBQfQhQUCAr4Js2NPvTQcgoFZbVAOgc64U237kU7T6qLeTt8aWn15w93/sx3mV6+0DR45FlKqSBCzWcKAk4bVZ2+5yVRnvKt9j9dcrqaTf5eQqR80pQE24Aynf7Y6ZU7i+wUxUKkgM1XNvgC7gJGmGyo++MCQeQ9U2oF8LN77X5x8PPpSaUt/Wf+h/cTxuGLcP1wSWAFQl6qSbZi7g/83aieviBr/YWginY5u9q3Y6DchzDLUm6hyi+N1MpIP0jynqPxGtvfVffv7ygUX1VDodijJiwSjj21IWpy/QcXW59X+f/DC7KR8ihXKEizz+txC8bqJr/kNem4p1nVfklEq8FG2Y5AbDbAHIdLt1Z6R+Fbmj6Evw23SKp9FAGMpE/wy9DF6ZklBKJVh+P58FXroFFyhgtzrCyBFh5iITTVXGI3KVh7eC2vZU0k/mtUF/Ttnl3KT/DajZp3g/kyVplEe/hDSoWM00tXkGGKCMri1lr8Oqk3NYn6kt9Cx/QYJyd8vO8/mGpuZ2xk1q4ayGtxh2L4vg2stA2l3Butqh5Y7BFWFMGHHvy1J0UAH1vIWxcERc0pgeM5WpjZirttrPUU0YNcPRX/A27NPzcNqnL6uHWZLhsLeaOoTXwHyePMxGWEgBLnzRXnbUgE25Trjuxcs8t+cjgMxTaiHDRkfgaiVHOz41TTL80jXLsadMtkNIfWCl0LcIF0oZhky8Gp9HahQFy2LfMlIfN+NZZrF2iTZFoRBZSJfth/9ZhkLGrN7F9VPFMPqrDsK3hQ3TZy7euxV60SsrxR1vYKpEGz+4W4xaGXTubDxhUfQbhDbVaVajaJMhUlk5B4VtO98DM0Enz2vpez5yJSS1jgL3TMb6FH++GLr4i1C8BiYZV6uDGAPiIoB4wOt/w8Y7yVaqd42w5lp98KQufI5J6ExLTGhC5Hh3tvlIivRyQdr5mHT2PJdwNJS83/kH/pBrGHzvngY+LZ235oRNc36uaXr1G8gBdiGtzNaZgXAMWwn3x5IKl70Zyml+fi56r7GebCvmtvrIFiEWIfm6+Zl8/3DIwTZmtNv2WzaD+x5K+zOCesyOYyWR1ApEpBzkmDVzfACjTO1YXNWLrzKFJRN+mZhGTu/Z2aca6aqbVU+FUAeCGSZVt5CJtnuCYg1SgD7FGwucW3Jc2NTJvt6sf2Q3TLnMyaFqhSl8tfZhb+NyivUB55jjTM/VRljZNpZGDqR29vjrouUKWdIHDUfQ2tm2k/dtBftv9PgUxCxkBspugaReKqzBDsePUJTAMbNkV3qgU1Ms1bpg6HYGddLk47hznf5pXFWhhLhm68eAlNvEJjUK76q3LDkoBLUQ0z689tDSoXXEJX08OsF7hRpt5dWZ9TlKs2zO5IX5UnMbxh4s6K0zMC9ZuVaI2hb4sW5Pm9aFiRUMI2dhKiGC/6hzFMm1STqXvUUdCGSDniZhyUSXAC26xshVFtGWquPs57A040DiEdThzntcFTzqYdIu0waP8H/GkkOZAYf/DpsJzYyMW9LNtXTMhOUgjTUy4Xusvcooe1P46SXhHWO1nazxlHX+ZIWLYWwi3P3M9ig+CuhuB2ElOePRGQqPzlzeV5CrJkGIi06x/0H4oVhHMLPRvwMU4mdOeVA66tld4E/M5VgXgomX4EREOz7CenjeoBQQyK1pFA9rn0lk/kY2jQpo0+NoKh63IBe5NafoBRa4byHFrhG2ptCUkjoGEiAkAEeRaILEi9dhwWFbhE+wpT3uKuFVV4xDOTTV0n++mcqVkR8z0gmx3FONBh0mU9Ibwkr8twdtg72qH58M9yZ/oRDhdEK6MjReDlyytnyKWp0thHo4ThLuaNSyKd9GelRtnWcse93EcqoPjI02T3tuDLWajyhclgmwZg+7EDF2BxXwaBfNdy/yf60DD5p0IcFtZ5xNSq1gkFJ716aZm8Xq8qMaCa01W8TbgH5ZR/qARSNwWeALSug4aaODtfRmAi9X6xT0ipyDxsXMkOu1ZaBc0oMnqqAlj3BNP6gIlhluI9gUtmeKlMyt8/46V/FUC9GY426rTHwnMvBCeP2IsncdTeUa+ZqJPVCliGD+y5rj+B3lPV12/7ziaUQv0ishH18N2gscx2RUzonTXJLMlu+FRG2fFciJPwd5Dnkz36WusBbzAJ8+fSEZBv6qKAR08wQo9s9kFJomt+AGeZu57WBaFV7TnIed1rRbzZZMZpLiJftQNuQTkeu7ECbQg60zUJZ592p4HzoMbAYBF2aNOn1Gf/2k0liAayBQBDe9jfe9TdVfyS3LxFVf/PgB3Mb8KGkSuQPzQYnp7lr5OacdgIcoee+J3tNNnJRToOKDlwVk8L74n967MN3Avfw+PTp4uOfJN3z0B5uvE+Cktpbz8FpemCplWpsx7o9i3JGy68cKDj9vRHY+U/n9f0YmEZQwWK3XledmxvHsRfdcJsu89Eu0PlQrT3fDhC5/pMaZrsaQq/XWmHop1/bH1xHhQfyDuYiy4RLEVePQnNtDvsLew8yrjfATA4wd4EYHdy36jAqpwXtRAT6aUZH5GZ2rz9jU+vez6PruR1IWErH/BGfOxQgBOB4+u0r18OOvbqMvYr86CeL5jpYcefMPSJN2g8fcI+yhjK4JrkkX/iHAr5ZnI14TH6vewP/2YMfcUANPW2ZEZoKzPWlBYB63B+Ut2T+YsFu96Vd2BuLHmYFBRF0daoH9xEeRwlHJ0uHKpUMP4ioMMIbDc+eUILdaiLoQtUT8exBfLQhDsMW1RroaznDfxrUC6ON+YznaoeJd1PNGtS+8MUy+X2tlWVWnhHSqvX2gnDF56q/jOWQL8LtuN4EDEJMDYgUH77mGrs9WH6C/deHq74Po4xFedA80H87ZNg8N2LJ7emZWzWKJUuxW0rVSSS2AAyaXrma/9c/hiql3vbZ2dT6wGG+KXmbsrKiuO6HSJORa89qjb/sDdgm7agU6aRd8cargP1KitrGnzf7+G82Fsl4acdUBbHalTpcHn8O+iUaRFrWh/KPlglEMDUUDbVlpdPWPJIS3oK5XxTVJVfZsNofbKsBCqTtUhvD1Q5lITurJeSXVYbCkSR3ov18k/9W6sU3Jmmh/axeyaJ2v7omZOzLOBfxY4msPO8ZnwM9N1oEzmlMoLWpd7PdqJzHizSH9RW9v3GnNildTtFLZwR1p8qlKXPpykPq88wwxifHLyG7vWYTA8SCsjj2ZzrlMhJ/LB8lWuDy0KbF7Rh5VE+cFJ4hHpqm/wvdJyVywY8LPbaz/dlnCByqshe6pdRb9dp4KS9ynZ97vBn3bVYrWLXs+DQfoQMFuUdY2+4bzSXRftGzHGDm4KDrCs1zDblYIQkL2J2skjRBrQIb6H3QhXbug8wEvm2TojJM+fcLdNwBfD0RI5E6Rj1jLfmOsS0Ic1qPqgfCYdvy8OzWNx4pa+4R5ybS+gBKbS62Yd5gifbe6vj/62IhwB8hsP//MPD8NvP+L/02j6ffNf76c8gFMmydyS8sHVY/QYXAW/14/D11aW0jdkJgnJTILNiMPAbKyGlLlg3cpNJ664J9jEHN1LijexBWhsXVTEEWrMw1NoxgWNPFa4OyjVVyBqaANQKB3YpmkkY1i57/QoIj5fykrzRj/9GhMnk47OwxBhp4Z++v25kEE9e2HyIiUOGXAFjsIyiNoLU66yH9ovSrkihX0DCufkpBj7eZp5k3No06grK4njcK6ZxZOcMavXdbXtalqpR+rgOsT35t3xma2YWPDxmTuLtrOMcs4fHxgo9zUmZILBNnXnjdC84T1pBnWbPtQHOGtBUDxSYSJiHRRYSJIsMZhhrt9elo5mRK0beWE8LtmkBmi90k3QYwjM7y0/P6J2higjKe6TLbHikft2BIj+ejgGacFjng/4S/RQY/PYzzM7icqK4Sa9z4r3KOv0nNJ3l/EgGlhqEL+S+67BmpTCj6kN0iRS9Lp+08oU5sXQX+e7ToVcrmKh4PEW+Kyu7URyKCoMqUZIx6NjyJQiMYk2UetLGBBFXX5yZFbTA1jk+LTLMb/UixR+u5EWJc93UgPsyFB0tFSnzbxMp4SXwiwmtuVtBjUpJGFFbNZxctIKOkCuLy95D8rCoL6C9xt/CGcqOG5ZXr/35uXyuTc3xO0kXxKwTYVFTtZ8nO0CnbiWpvrLXtk8Y69CIUZPblLqRkH7rX42J2cgULSESn0+7uMrk3lLWz0LfdcifLteaiqdqPmJPiv43x+t0ozBM2rDxZ73OmO7OK5+2W8yNV+paFlNBa7z+2ubA6riqk0Esum99WIBJObUrKMBrGRkQLC1Di5bJqJtHiT17tOfPmMGtSnW1amw0shHwZDONi7ERy/Jk95R1o9OZhdae4/lvM08/LITZu0SAIP13rUlhFVm84MZQsNcxs7Cbd/bltqCIthbzRLqV8sL01PzKSsPyDTw6jwSNliNfaxaZwQnWtJa7XatBy6zb4WdFOpUf52orB7tmPMS82VTPqmNuRor2olVZ+9+MfDfF9RclvtgiauAOOFr/dEM9WHf99vpInendwKj1hoXpo6r/29IZygdfE2jubnAPGEo0ASbQgkGh+MrtmS3UXvTtbwMBz6C1rXd0PGcmdKa5gfKT/JK6HvoPDvGTuUMjanxDHEoPD5cBusXqvywkEjuR78ZMA7PEQnyVQ/UiadJy9vrslZtZ3JL9VkEii6jlSpe2x3RyPXUcY2K92UlvLPWoi/XNaJR84IYcHeBy4dpQrHRXOHQQ2DlV1OfEX7InMLGSQ5/uNGp2TjaM61+LLBq3A4GDj5YiPLXDTlWhGQ5EHiHGB6JmO0kE4RwHHrQ5wK7bBRXpdLPqnWaAWLWvSw2cbnFyQEQ9+bNnsvYvsXuwb6VUkfiCuiKiHB8TcRK48Bk34v7HpaExX5J2cutj3dkbEwgAZaed/EMIcruZXMdkWWdU3jd4vsFPTVdEB8S/rbyp3Auhxjg3qwYSDqDQuRcHdZPZdJ3IxQhDBBIeBvFeOC3JTD1NMRL29gBIZ2dR+64d+sgBrVfLYe8V41W7qYMrANckinc3dIwQJIi5Ce2iMMdQhLQ3Yew+UXevE6v/61p4mogLcYcaXEvoDfKQpMnjUEmjDuuA+yNNCigyihQMQnAckSGfUVgg8hUrdLtgxQWWT4YB677oN20sc/kJPWh/1a/BCnv+4Pb5PB0EwDdXahjuiJfYw9+TFggfopeP7rvCVlfJJ9+6qll/EjZRCwkRX5DpQw6EERxClSFPh0Zh9tz6X2kHQ1wXCPZDkyDmfYF+BLFiOstKpfVK39Y1IlweN3ei5QjHk7FFHHjSNuft4iFudtnnT6Nd52C8Qkjsh5SBii5Xhjy+TMlkmz/midAAgDHtTpm8qvtWgI6q+Z9/QuozyZjVsMk5KiKLF4F1UrOu8LKheFdpJibLh2MPB86IPry0x/RFPdbHR4dMQdLU8asZbjxp1LIffqk8WOqF3c0DeuDe01N3DovSvEvPKKEJUvzDequ2NEuS+VAxEAVo80vx2sMnvxvInHwXT2TMZjyZGGQRAILvyrVWTWeEg0lTRqOHXeEg9FSeC/ar7khYwMMauWsf63ztUiDeGUrOLHhc4SxtGjSQrLM/1l/mIJzcS/vJ510ON3IJNT8FHGgfEgl0WzZhZw6oSSadThpwTrlN0VhRMXU1J1Pb7LOPti9H+uUczZBatEgJVCr4uJH/HKBeOYYusu5bgmCRBrVnVnOitnB2eGnHn6NeZ1P3nC85HhkY+OL8c4zBz/5YvdPnRQUNV5CW4u5Ob19b1MLk3ER2pVIDRJLOtEz3mUlG1uQ3AldkxyX4koaT81Gn4xUdsv5vDvI4HadkHTbogvCosHhdIWhcG5zEIs9zm71AVxnZusvAbyesAkz9QR1LZaop9zyAnQl27NfPC2VzAJ9WM41YZ96lv2+Yj1hyYApDgC/YpaS9aHcR1p8Bh40R4Bwm708uk5sGotH0Dh+yt6bc+pbi/IpVVdu+ZL9eaYku4reqAgaoxVD38/zc/m40fHHyMHwkTN/KjInxkBDszMfV0Go0ZcSp+FOqsNc17JaaupcSWgluVKEN/Lh1nKAF2fEEH4pk6zNrTP4RiCKDdMkI5BLSIWcEkAjCjmV6vmuLV3DnJczuseolML8LR0lNAs8RjS493ZkL4zEniEJnzIrDsoguz7VwCv6wZNpnSiDfrfh2WTS9TxmMucdMHFcRV8ijWzreQRhgQA54kTPdc5Osllsm8/Sh6Vp1mASPWVZ1KU6fvgY0wl5neLNJVLu6DsT3/tvbaOOhZEfZ662n559lZBRx4qT+enq/CfhnuAoi9LsRBzVmiVi3afSg5NxQuaPn1ObeiwFp6pZ8/tvDtSPfolp/xn23jb4CLxqKoPHimDQ1yktRHGQJDco0C0xpLbamjRAJkao6pkzWBz8peb9n1ck76XtVVVBCWWvanwMqX1LQX7feBj0/LOtH66WX8R2K+vrioabnKTAuWGeUz2lEfpYaunmyW+TROO398UuzJKJnxy3oLeaQkt0wJR/pvJ4b+XO2EzU3oZDdDuF1w55txXOtjUKcDjenT9mSq+VEM4nnqzD0pI+R8mrmkFXGWtNJ29tfE6V3xRk2gNEwn0l728wwRDdkd9DL6dTqr1P5GMDkiRHzZqqj0t3OfzqKVZ3CitdB67GXo3bDxmZYxG+L8iuKKeEiol2IxrvFuPlHQWZrcthWa2+yGU2nBCWs2xaRuWhMR9hRS8bN9Qkjpvu/5wC6uMFNSR1FFOfomW7d2pR0nbc0RXu7cbCin7ito+aHkkQXKvLIS8Fjg4yMhi7AN+wbelYdlDvHB+0WzLLWM9qkLzbGyv90n78vjpg7deLIWpeY+KptKMCmEmJgipK25nNEdlSvZu4sf6vfQVQeVBcaGDWHn59u8dRX6Zgpfo0xaWM1cw7uNmvGnc6lBs1imcMeOfrvg7W+//pzjxicMXrR3K03UAliD14f+TaSXzbcRLmiYsOO0hrAnMYg9/OSqXEKR06Gt9mD//UDzdn4ZJa7LV6TZ0ZEAbQfQx/5PQs3Ite1bQfnNpzQjzHF8sdsz2Q/tOsIe9qtlUeeNanXNQ2vKMiE9o1snCHiynHER0UB/wY1bMhudAK9VUA+06NXLrAzQ0BNZ6RDp57frYgY23OPlM+aY+uH6VdkA98mFbgU9eQ+fErlEcmJA0OZLdz/P8spy9aKFWxQeW1lYEKD6zXsAjUTx1tCN/hvHMejU87jHfwQQtC65P9KamECW2uHLJQzWZKO5fsTt7kPMrfz8Z2B9XqFLOjRHXzZ9iJ1ZhRq7415klZdelSJTDmba/8BceZl3J15s03idqYdEH+NVuvPuWzyOo/ELZ+2heijLLvVZWRd4Z+cLvkS+8kpLc4GgkpN0J5z4dsL/wlz+xMbMG0jjZzoxfDB9IlLVMOy/XMOCU0v58RQo/BRWVDUBQWxZ9YGB02Bppi6FmhQnqv5wdymoKlBvjtve/KpbOGlpMVFSfVuXhRSCFZz6qoPRTI4JIc3bDjQM62SJnAIzaJofUd9i7IebeDneyJT3pUzlyIb53Ik758h8uGalRaovIKOQZnk9er4BfFelUqG3YDrjMgma3LHzF/Lzbe//nNdT4qtYmoHgSGpHFlW59CgXbj0COEY41q/jrlgnGbihKpIRJV8czJlElzGhNbz1fHn6ziR5DuMrzY8MVMcopiDubzuKetEwymkrfkITO5lkc3lf89RpoDN9gvKKCcyib504RrJw1ONQHG8EicXz4hqFfMYqnQJ6Dz+XlUYtFkG0/MYhN9DWWRGJeX31N6PHjViVZaJkFMTTujPSn0A4LMEX9vwYTwYEPp7HxFvSMtYfQNM9uoB2r/L2LqY8YhhMw/Y5YjnZHNwXVpgZkMaNoDmlvYrXTPcgNJtr2iBDLpO0SAsVbLWYXEL7cODFA4WZhuNIeAH6o1BFRlkw70E4Yc5DlSpx9Um8hmVUyL2PE7l4CewhmqWfWVkNOe77JoagNtcnqNeASx/K/Ljw8EO/jW2aPuxSbKld1Ot4b3hf30HxdCfLXmeS3+I5FligweYpuBW7zR2bXwEIJWFJK8uNrb3XT52iYlkHQuNd2RGPJLckx+SeKKGYBqmixlhnbyv0T7xIi6A0MhoQ2yY6SeDa+exOyCxkyPS0RJ/ZP9hSRkl1ViWrmXfiVwZu91j7PV0SWNlWlN7PijERYEC62RXqA0OC1CsxcmlMwc16nfSPoi0H9sP0uFWmkqoxcnbhTFp4rKJTVDmrznh9j+GonkYQwWZVGRZ2JftJ2Yl5bVJe6JnPZuCJAfdpd8a4OZGMtnrZNZRode/zT7SVZL4JvDSgg0lFF/Rqa0eMhY+7XH8raJ/mYWjYdDdmKvh9vNhmc+4ftcuzZZ1NCkZ1o4LJ0PpXm9xbhh0wwG4ZqdnXcEVmcoXDaPrZyZTz2gnqwXShFFseVMjMwaNkMoY6WdPEaUd4SLdvsOg3vVa5sbXf66XVAD+VS0wPPY2MSgkL++3LAqXqAJvTinNG1+tEXynrmrum4XcZT9QKQ+ptAo4sboQtPVqdcvmoxKcEbRxx3a8kp9S6xnR1VJIoPrrrgcZbUsrMiLS8A1BD85Ga03Kh2hgFUpyT0I7EoPFC7HivyVuCCXuYoYuXbALiLx4LwEWXQgNMUvhBcu8GYDZU5opEbjycR6tkVNFL+c+Gx9jF/clafbsw73dNFLlBjA/3nhP7kmf1MhGJVnhOMFVtPzCcZ44/X56f9E56XkGeY9fDg/+fCrE0fqUFBKXd/9fSQV54Z/5vUcYXEI/EfD/T4TjyA5Sexz3yjCcRnOGqmJ2W4hptKfg+ltBLhEyiGE/0brIo4Wj8wdcyTH+Q+OSKQ3Gy6HZ/nR/XiARzyFiz91KyjNdML/klLHruHE5g+6kJ5uM90LQuYNvHFMvtFMfHuXDhzjafvg/WccCfE+ceWwy7n+Kw/6/IekeS/wi30z4tej/soe0cvpu2Q1eMWKVx+L1/A27XGtwoVAb/nWpCaobOFcTCsBWAn2Xo4u7BGXxi0xlL2e5xYAqarSMV0g2jFt2Ba/LBMCkpjW55EwIU/RlildW05ZJFmv3LY/B3N+dhcHUce29VToWQK7OLNUv1Kv6LOzUpblFRhxcZBZbgRq7CUeKmu0oBYKc77r+141y8SgVm/ivMCzz3CYzEcn9inRmgUT2cy489WWe9aOvsjDV8FaCeSiiwjl9xRG2pPUe6CJgfb8p1eG/MMAOQz8QmcxWXLwIhLApPXljMzpm9sh1jMzyVhdpzV+emSHbj3moitpAAivLgkfBqXpzi1xexaWZS+lzFs5qGymQU4ux4ySmSmu3PsYaTiZcwzyoEpCvJUT86YbFcYeeqHDaJOPo+5MsEkx4UNhGPns7cAjL4CnQ8KCiPsrsIoODYLclwwaZ8fjj8pY6g589w9QZF2mpwbz2v5IuGSb90cAABC1ItBfKY0x13BKC+CDT9pOub0/3dc8gqJ65+Aln0+9/Rlsj6U5GXcBtU9OVivn6D59j76txkziWFDGuN4vbp2u2NlkqP6HaCgoIAQ0aFmSb0rQ/6Jj/KSytxtB+3+5kSkYFjKVXJ3JQ/qq/fPHaRFoP+qdKlUMTLMJEVIw9PMqW/8ZQC+edDV9LtTlu/lxTKGXCXCmyG3C/EZBTnHwMkVwoed2hlqSK/ltUEr2CNA5aQxrfD4JleUex2TuiZUfOVnq0wNfAx5aAD6gD03B+jtq4FkOQTyUirPLFQS0UFBRZK/lEs1i+2yWmN77sRBQ0NWAEFNUSuhG2rq/OztWAFW12mnPL0MpjfhlObn5eNB5nXgVX3G/ZuOP9LKyZir2i6BHqC+S8ofoIgLTrAcIe2+dZDA8eGRrZT0BzqbAsUhsZW6gOjVdlbc+Dr3XTpqMi5f18rlY2qJzPXK7dvZxOXsmWZFNIRUiwno5YTSf+pD0xuIB1oCkqtOJF04RjqTcoSZYvn9klMmXZ2KHTNm+uIhhFXfiF/hTLMaFecvbZVjJnLTO62UYSWfTCctM4PIMmmXb2sy937SXHcvffba8EFJJJJbIgrQiRKL1zX6EYDg70pSEyZQMHVP0tvtaMcTQ1p4jy8WuD8OdQwEq8CmZxqlHU3ZhQuuZlmKssyiFgURr5T72dwEMQIt24xHeSCsOcbeeT3uo5G4XGK9WD+Ajx7pWXKI7n/IWWhUG5wgIjJNgr5f5XOyYT919TXGB7knxs3Hzh3nX/C1cxVendaM9mb5oIcw7LM/P756EZ2sgkkWfvVfz/hhCLRE6/qdRxA3osTZ7v0PzO6D2s0ZLVw5TxagvWKLdZc975Rot06I655csWc6MYLtymvps+0ivH2v544pgPb7Kp2Bo/shu+/fVZ9H1GDjhEpbO6x88EU8HxXxfBo7qLH2B3luJSDFmk/NDh5KAdMOtyJGKSLEU4N7jK/PekY8p2wopiFflheFfllcooict/D4rMZOiWsA7+WcF5DMMw7/goW6oNw1fewkiG7onFjRfmLuAmXI2Fly20zwfjRaVvxLuXMD4wfvTdeUwrWe4fTX2fligoFTBhZu4s1O5kp6ACdqYRNFMbtKFxmsmIL/hWmNe2N0c+20rYbLuKQt555vaXe1JIW+xgu5wsXvSoGIi4f5qODRGVhfLGhl9xBMAO5WV/VxCU3mwZ2jivQYCko01F5flwgrsPIloFeh2uVpWXjhbICWElWYZ2eOWhHouc8eLtzi601aIimgvG/VTOK/1+6sC2zpU30uTOGwgVqrZHKBGtpQaa48I9hcB1o9GmNVfl7u4IN840cOEUaqM4r51+h7lW9Wx9mnRHTb6ec5ETLccxq/gKANiRfPWQzS1xCF8E5GxlESZN1jKRguhEH1/7I2AirVz+j12c1U3GkpLYJhOcQ4pqbPjUp38Q9fulOPGUsrINkV0gEypOSuldF1UOA9wgbZqCVBOaJlmtJiSUmEUj2PXEHQNKWMpUuzaiJCP0rwtpcv7pKEU8USQzem3eCIX7lNRc3Ff/a6OKla2tvKK3oAlJsnONh+UQidZwGkVQMp8MYWBKobHgR6GiYCimV8igIaFWa5klcKizXO7sLS0NCCLrzM565epDImLsUhJm2gW3VutzkNpatC1GpHn22bG0Dm9B6Woa4UkeWJJ5ayi84Alx/b7odcULNELkRFSOeNoOSyg91fYjTq5utG2+UMG31Kis0ErKOYUk/Vc8VbSyiEH1yxReKu1O1BijU2cIX6XX1GYzRs45VCQ3c2FsrqqE0VBzsQ1G24w+M4o4qyk78twjJtt3dFGJEiH1o/r+tgSiFLVAUEHN9NFjDKsLEeEAIWqIxvoNxVT0Xgi1EkxqRLsBvD16qp2uJjXPGHSp4RcEv260DcPPMt6529wC+2XgQTkJxv7rKGDQ23dQcj1WXKqfckCPnA3x1f2H4LL+H4Aks6BH6HYHK+09QLYaVEcEb1vW+sESSyo2Khz0Fbqc6ak2fTytG2wx8L4SiMTZE8lEVT5JVdhZ7uuuE5L4Pgidq3pfjkvmsrzAzuWnpA6+yhCLtiBnOyxFMb+UjtWYvC/DGswrQDdOTQLq1K1xEX3LJDBX7jw/Y3McveExpySrX/oHw2Xy/QDqNXzrEGe9oft9LTtENTCZJJS7pK/tsNIiwaAtaeFimU7BdS+l/ND7/tPwr3hF/yrBnyK7zgAWSHpnqoHkVXV7kvZMlVftSehnNyrOjrt9KtwZzryqSylxbKmcnIByCTTZ023nJyCRbLqExL5kjcoWdiUA49koVFlySVtT1jFx8iglWk0OFOkqDpcoffygensafdMLfy5y2tSSQI6bNYI0kECK961MGm8/GGdCsra3kK5upw5WR9A3mAESlokQUSB3+8SJ97f8f45Ur7Da44Rb5azs9vJKbqq8V5E7ojQoXOBe/+qinxLt5edMmwlhyNt8V0Yey7lQhEA93YNR+DjCY3Wd4OHS8S8XDIlq/WFIpBMn/cc0QDO6VlRY4BPK1e3Ndfgj9oszwRqcfxGK0AiO/4rkfH21gZLS5bT/cDX6SYGaa/0aKf9Llipu8BGddE1qdhVmaq/y0xlJlQTgc8FHqhpBmnHZytoVN7wVbX1v318QOepoD4ulf90nJR7btWex+UJLm4upJ572R0hjHn7t36I0g0RVhEpttUbHjuMB3Rgn7yZ4QZUVJeCCaULVKe7lxIIkJ9J/0stt4095ijQ21EhFzorZfuwj9ZpNUiLNhdjmdJ5vgujsZd0QJenYuwU3pGhRZ58E23G9uczAoUa7RsNzMK0k76Yloe6RjkaPa9S8KWgnZ3Fe/Rb4CinFXUeWu1HU72bHdJDITVEcab17F/HpssLNEvwaTceng5DtH5fetO9PcEupL3Bv8DbVUuEEoVNq+10HCZNfgMQL3kW5HJkuy7pvDxzANwQaRFsVJDr1BhLnE1ISmhmVr+VsMsTFJOgU4rgtaA5F9Q1ge+l5jR527OHYZSuJkhBv6r/Sb6QscwTwgFqwMzqvBmZV32WYf1CweJ3D1qcJVjvTwmuqfu48cwr450L5kd02HFm96MwppbDXcUNvun9hoEXNpRzFePalH8eWTGOMsdvOebXLCuHUJWdI0ccJP2pw8pwZTgEacapGEfg9nctWGU3ppjk1MOkcADz/HxPk3lS56wKydQw0qqAmE0NLnNGzZL8LtMqH4t7jaYruaPrjLl5FTkJaAkkaR6v+R8/nmPjp9HsbR6RZVmZEqeBXmSDBXd1OoJ1vzJgChE5Py66FMDmnvmue+iHMxYFZloUc4m8Pxwio0VxuEc2JZxaXOfXISl3h4gq9BLurnQmB8XqRWGup6Fghsjvw1vrAEkr7WgmR0aTgFDtshvkP31vB3wuYUbRWB8iJ89dnmE9TtiBjCwVlOL0gk+VD3Fq74CJwAqlPY3KKuNFlMhKIQA/r6JFTu5IPB8yQVSNfZrscpGdYhfeGuqTP6wIwXja3E8Cjytvn71iNdnJnrEaImj92fxSTMk+gopCYvaBYfxgkW/SMUZXUsJVk76GHn+nyXSFzRC2OW4oDRno56QLM8YiN1xGyrfvODDL3xcICgC8ELMe/uM9Qy/CANX2BUzTOixzHQavHAX9IfV02FCCAHsjDyy8HOvKAX8Bzwo5GDN7CVq3I+lYbRWCkImHxzXDAs0E7pK477ZOwuHHholoZQ05P3pXTGA48v3NLoFw3fTpE4MkONJldQmHOC5S7du7EUAFAQHeR+exR7xYDGVEuJMk/J6n8oV47Ase0H/O9kvPZwGMtivYVDcaNnh4hCFKUnUxD+AO7ufyivm+0IJ/R4e9loB8QrsIx7gGkErap0KARxaB/6mWQ5jS7MmG2QGu0Yxf4wb020UBahXnuFRRZYdafULx9RjaD8L81rV525KJOFkZEsUFvdYFPttgK3bsmIYW1xk7HM8XusjPq6a9VrS5P6eBPJSi/bIwxAl1FKMOONG+KX0YxTmAkVz8SwKG8VA0/nlleDPu4m7K2xhg1EUP2b9vBfteOAX1vTyXi8PC+OhTWqAVZUfmphpCtJguQIp8BbKPrtXXh06+butcmgD7NdZBWrK++f2q4eW3YIi2X64qi8PXt2iAz3hGAQtPTgpxO8w+7BqVp55WMPhe8xYibniccpGBr5SwoSkWq5PlNrBTK1JfErHzgydqIHjbuJduQiXliD4JQw0I1sCfF+K++r6l/Fag33bNWd0yzVLOtozYdJO5k7EA1UM7CAvE3NoLjy+8qeGKVAAKJGc2ScFqvKDnVfRJL6IhWsh0YDKXlZnDSiCiEPtgqK2z37wW5ew+tzY8696CYP04j07KdWVQTMhN1l5b+mUdg7DK9yxp1KkZBl4t0bEJJdlXmJXK9aNsgqt12JaYJq/VUms/obpOqeGGVDdp/VxbRCC5/2LpfQBFW2VM5J/6jp70c6prc/1gUvSN/5Rc9Nh0SemOK0aJurIp8oWQ9r9E9HVXRDuPpmgPVhJ6j1NcHHdC9rGqqjrrM71nbf7Y/QA1HWYUrXEzU2xaTQd1CyqT9IqaeukpFbzr77WygF+8TyihemmGeJt3vxXlSsLOteenPWK6UjNeP0mf5rxi4r5grEwXd9Yly6M4wCdp2rPz41Gx73sHba5JulJZJceK93liBq7XWVU5y6gWUvtXpnY8cSoLE8GfUTnRPDQPLyYZ5z6ap3vY4QVieUcuAgtMBhym0r/52Lk5rWIrvBbZRY8VNm3ENpN9s+FFJCIHQFG+bN8J0b8FyOQu5XQmL3aadTL3GTriVlLtm4+Wm6n0nLNMDZXr9zaWkxf5F4rTzeU1RzWnU4C5LrHOtaG4KGlmsuHSeuu3CwkMMHEjeQc0dF/55dLRGIAVKInIJrrk/srAwOIPWN4SJtM1L0j7XubrDRYBhr8WvoPy6fxXK2WOgbRrkRIZHTy8/sX4pSXGsv2ed4XPW6bgt1j39Ezyat6yIKxkrYN0VNTITL0xlgQseKH+wL/zDD/WrWZVefreIYUM+7VuQGAgRZpnhjJUho5wnp/GjCDnSf80W9IAmO/p5NRWXZuu6FBnYnadNfAzlA8GBCk+Ss43rk/FsYtRyhVKC4/G2WzXvuo09jHE26zAltP7Tc7WvNolmjh61KrJzICV4n6YhXSaNaV5kpRduZMetCDpxQiRXGnCZob02JMqHXsR14lG4RJb+iQfeKjWWQazbwl5Vg9zhGYEj4d7LmalYXhEjVco94MqV6l22+zWkRaejBHKB/eQ0c5ORZU845SHvmydaTyHG/WwVlp3UoLaaf/91AxhgqXX5JXT7zyKtu/l/70jyK9p8RTsx+oQ/YWNQQsSCatPD4XPZVJqV/WRZlFoAkOZZKs4Tmq80inG/yqHPfqkFAy6gyxSfLu+FlNOQd3URz+mgS5PSW1IJUc9Et1JpMKecI27WV4B9N1zIVl2KFyuHPMR3V5beeGJcNgiVI0XqR0IW124Jxqc+Bj1rGiS+VH384+Es+wjJEiJpQUPEiubQuj2H4v49b3R/T/GR1dCAcCulN/q491UDLSUlVkm/AD0zYOEX00gw+0I/bfHFmwAKmIxaAvSWp+3of+y5GhQ6P+dt+7QUfdNz85raVK24BawS24VeIGES7LPij8XKSAoAdA8Iy2ULAHgy0IXLJV1cAkoNjQSc1Y0wCWjItXIqXLAx97/syE0g2LVb8lAlRBWqyxIWKY3HhEfeYVhdoQuJy2KniseYiGQYchK4gEZBQTeXgfa5p/demlyBmF/4aKTWYX6tkFFoE175wtbgz9Of/Kr5oxrvsaX0v/7w9h2ZGLYOFsDkKaHczRIn0kLuU4C4UsVGeoVk0m6kuHtbMEelhoquQiaW4tpQMW8vAYFKi+OIE10tImhBJMFSoJhCdAIb+0ra+8EpLPoi+S7xwBq0XbXpu7HgnsgQi8pzvnhkRY6FfAplFVVOUp+HuubyUJmeg52STQFXh9njbfpLsuJKidWiMGT46cw+uY0V2/p0rSMwvJ0JUFvxzjBgdRwGrXmDEPgycOmZmqBsp7QdHKdzwWJpeS4mvUFD3RlI14JgRQYB8vDBIoEXeYZWNX8H0/TG3j3SKKRRaCKMRtiJuXFVPHFka1KOQutCVrolGnBc1JO5qYRzViEjuvWXtQ1xzzF0/6MRPwa3fQavl6lu3o2KeKEBHoY1k42INkEK1UikpJ9nR9x89lI++A4JtCaFJejAkrBtu8sS6gydNEU/RxF+L8pLIHbO2ILIIpF91Y8Q/4LXalOmkAs624UZPKeDBVpN8kXfDkUVhCPItFlzmHIZa4id1Q7EwLSy1eKf3LNxUU/pj62/zZ0CMuX5cB0D+dkrAdHEVxsGnVcHIrvd5khPWrRooNO/isypku09alYne7g2Fjx6jgMUXfhMVNCmGx48eMb876Nq9B+VrwvUJ0REk+emljVd1DnCaf/cPCfN2DUsVrstDE7Hz/VmQvkaEd/O7jYIEeojWSZoM9q+jhDiTHp1GzwpWf/CedS47VscqneMcnbx3F1CRDMleHl8KpG4qrgBIRz/m1a/GqLhtd4mREt9E7WMxaIgh56cC0Z8qeo+Piru1jmiIbdrrOCHMlKw6dYmgyRUHtw0mZs49VAhaiQkqmJUsuMs1B6cxLzLL4EVHbGucZcOnDKNd7Kb4OKHq615wNgkaL7XXjEAsU2FGnFvEUFCOv8dCNTPOTofKjrOLHSIF2JWQO/0EHZl/72kggHIH2+OIcUZCBXoz6rG3d4clicJ03jVvcebt2YmnWgu8uASoxoMloDu/clJcNgutaXpmHtzMU+hItO8W0xcpUZOs9RT5ticXRbYi7IJVTtVatsFK4EHFa3KXm76zLMmigkxxNGqHgD91AD3EDd0QFCLebgD11Jh0LVV2LSmd8BOo5yzBrbVKLTk47d097tyTTEd3xu8k7SRz6cDhU6FXYYhS4PQJsiV7OMU68cm7D40iVQC1c3m670NJrnN8qhDdLr4I6A7UeG5hhJmOuwSVMaTGGnYv07V4Or7cw9cTBIcPMG0MxKWsc0CR3hZVk2xE+tdv8eS75SLatsD6tbEoFaWCQF8RC5Fk/SFaOFyfGEyva9dIMP3dbnSGBU1eZ+AhqLf5HpakWm/Qzr6VjZIePuKhAhY0hE1AEHQ7mGAenSm0QJp4GGGZPuFMZPAwOaodCU0y5V2b4QOt0CVYzN3/k3ryd1ukX28stzL4oui8oV6JCa3sxCnHkFtT8XXdy64K2KPApqR4rmrPcj0jEBVA2tDnvgU53XNhPPi677v2xa3c1CpjKDuQI/BXtSjYbWly6utcbrSGwnFYINsUNpk49qor+QNaw3NYlEefREMgg6Ti4p7bJxIYpHTh0tvEPjynJmuzvMyd5SFBzZEspxo7W1OR7NTIeSdIlfZbhXXESuE/yKuSImUn6uPs/j9fCEBdW7m7L6hKFHdRZKJYyCg7yzMn4bl/fGvmniYYUGSmzO78H1f8iIZ0WACJguJw8kpsRk3hBO3S3ZA6Q402PbgiI8EA/YouV7l+igRA60W8bFn+DREpK2t9jNNDNQ0rjTUKeRXlY6FATARL85UlNzC3xVDzp6f4BuTu0RT3aelBHTTeqveLRnU2mEtoibeacTwIZqXV4n9fmxJZJT4wakk7uW6EfTStt/GluT7zuYz5C+1x4hia11Y8j7cWpoIWeh3g8Q+e/rfTlSs5UokLKhHyS6h5ursClz5bhBs5RJWx1EbNRRWR34wiD0lyTtve2/e52saeQcB1TQ/r3kYAaKGiqJ3yfFJU2mjMHseQ9NtOfjXYUQbuRWWEAUUaLvaHlVK24qfT0FQMO5D717H9RDEmx1Sd+bTbpTclQjJxvbSRMMvLzPN1LzZP+9R/0Ef03Kl6m4jPi78T+e1LxahtOM/TfyOa+Lc5AlZnyBwue33llc9/cgfYw5x5vZ7BHzznUGeOO8Lt1ini+97VQmmGBLNx3lY7ayW2Rj0NzhiH2ekEcshoxHGrc4IHQb+r1osUK+GGXmBD2HQ1lWr81cyCCj4gwmKx3CjtvkuzeY9c4VmTt6vizzhUvmNCi80+glLedXRWJwkyFyQVcWvHQ44Dsd354drbhWDgvvSDCHzWN3MwgavMhhe05/1AgNQNQd4YASrzrTqJN5ZRc0uCeuY99R5DfUfV7ONLjubw9bjY1+mRNGjwBgY8+oXoo0rvjrYqr+KolWZtQ2l9EXpXKerbK6c+Yx+BCo152uEfrAIlGFhGY7HIQqQX4+E+jyqe8e82foQ77LZ7pEfGv/M3z328uoa3osSh9Fpjm/rRAPTVkN4l8YptdRjnWXtgfXZ8Ldqm+Rzd1TL0nElHjbdcRRPfN53SWOSDlRYGnreGRmH8lSEzEh0SACH/W6ycww7yReuZHQxWBEpXDQHd5Wf9ZjBwhFDfXMWXNxthfj1Fu6wvKAxdkDHsXt5t05zxN702muBpInzZAQ5wOPkxzKKykoXZ46xPvO+B1DYB6CIB2BXBwxEpxdX87bibQ06XPSzkxLwpvBjLe+cxX7TNBXF0l7PEABhcgbxSVhvSnGd6G4OCYkwwZFmrDWlf9zXewxoRwflpNfnIl5py6HU7WqxDCELqQoNwVE9DVpMx3WJAolfAym2fXHqtpvD78AsFXf6759DOj+i8ttlzqU6FG+hWcfkq+KSaLDJPkYkuOGfsv8rP8DQpjUUg3atbgn093Vx0cnBpnjYfGdp06OOinzRImCwy4t6MB3rihErzRqayC5KgGa371+Zzv7jeISH1he0iCv88y9pZ+fe8L6BjENffwLCc2H0s+LGLOEQJZemCKErKUtzN/nIrGp1+wvRlN1r4pVL4tReRXsV7eEWgk4TCFWg6l3oUCDryKZ1eoB9Jv+RRvgzMHP8i+k5UXZWwEyFyYK3D5VDm3G0VrTO3QYv6BD6lPmqUBXaS9yRm+xw32VZgOhoQIJp0RDsi/VFoTbpReESeLiYOa8Myz8dGhlES4Jr2xC52hM7oL4iAr6oJNocvThlybDNWa/tB8t16B/+tdS42r4tZRmpCOXMShLlcSsk8eZD4gK5LxiTLrqSiDL79bUOazofrD2JUCafjWpDh9l+ZT1XGSbPkhgxb5Jit8eBe4s4bhs4uP2c6SCfEcvZBcykzkZvFRs0VRNUmbrrZgk1RTDSyX8PnCbLcQI/rLiMrJDnFx5ikYTeDT1+JeYgEamI7IPbqr58X3S9gKnnyWQvw72ahmivEcC3iaFIMmMDhnX20OIBZG4JqdUyIZvecc/JjLGTCnA1PNTElIVREP4NRcHNtsQeXrTPtMkC2j4DNlK2q5gwSI3Cts8nRH7pW4PTythwYcPcQ5SlNbC2SIog4TpMM76oIHeo/jAlRDbBzM1x6KAJ/LYaVrhBP8DW7/K07S3xout9aAW4eRqRhhJkZZlmwtvjwOu3pTXUW9hzmWeUFiW4BfStvbtHZk/PxpP2PqIq0zZSlbCUGJiYst11oB5AVB2XWoAvE2PsR1c6hGyhL0kP8iELZr82KG5M3I6zQ2whXhpsAqfNalnswEXi7rr0E4XefYXTlTbeeEfbQoLUK8uwdO91KbKW6RplJqYBykq+yN+Htesv4n9SI4lC85Al58TS+YpiitojbWXE/jjowIBu/cHk8fiR0bO17nBijZ/rQMteFanAWdNtjeIJjCB1hPTAjdsTOhpKAyPORsTySKTWvXYZlYLfaJ39KF2Xu4VfFz1CmiRh0oLIMIytZ60wo1KpikoV05Gp2A5ckY0MtbPkLUlyUwFTZ0EzH+HhmWkUH8hXbktXrINSIqFJJr22llLjO7Flkl0wDfD/eNKxY+C1No3Yy53zF/gXEjhgX68CPESt/LpZ+WNVMruRMJ714Pm8fIW9uD24YSNjt2D++seHh1B8H7zSL/tYeTm6Dj4g8ZHxRBMvOIKMTxdPca8wa/lS9rs1HiqadSeHCnfBk4quB0Jdkr2Lc2wted7LsYbPT2PLa50UUIP988GRxHaW4tfCXWI/zRDn0gnqh5UlJUsjh0eBMrjlYUs+MYx2H/7kWageeY0eobHmTrL3GwRUF6T+ZLEInFsCQGWMiDGMA/VuTF+i7o0jVkdNBk0PJS1823RSJpgxyCDE321tsvHYn/dD8MeDfgod4ZAXhtPtgm0qJu3h5vsQMOt2RuZxCR5w6DdRUDK4yBX5AM9Cz/mivd8HWEti0blm3iyYoy+ncG3Tam5C0cUhNPQPtsuQ2iZBDLtRWqvU4IVEuMAJHsDVLbdgITZm5RnU89sUrJCTc2XMeYZJN7MbMk3SDTMVIxBiTLELDb4Ox5ZZSP4l33hIePZBvb/8bh0brzGnEjzb/NXxZJnujJlILz8nK3aUDKnP6RlkXGAlcz+ipO7QsfVRcF3vU7p3nBR2imyn3KC8SyOclwp2IGvY47SU5oa+wrq3nynOLUMmLP+K5zr5wZoKvEHZfTj/tlGeUlkGnfIvUgd49rfAkR6YLmtJqRl7QHj3Ff3sqpKnKEG+v9o4xnH3hQGCnzb+6lY1mfHe/HIbHq1LpXUauRDYfr18fB5bIoDfBdkufTxrhCpftWRidEY0zxVhddyDZMdyCp5On2b3xNQj3MPgebTWjPqnwGDQuSDTndwnCw7ECW4dYTLC8us92d9HBmoEu45ro/ti1l3r5EUvxZdOLJQswBxM3kkGOEWfEQ7jiMNuxEecR7UuqBMyZ+QMwBAQ4FDQ+XOg2KYZbqQnZwRTbmle3rM+pVXbCjDWH7WzWdioBHAwBTzlOp6+GPlJdjfvB7bNkMiOAZgfIK10dgplWlw9Dd/b2UQMtVl2n6J3lVweTkbdcrz0UmCiAGOaxHREXELNxir5hTSWYVRxksUQqrvzpBkw/csDDxYsepV39XBJAqL/ISKSv/0FdoTaDD8Or9BasP1xUG/cOXYHX8Y9+wBf/OcXNA8UE7hsv1B88976K6W52uG34pq8m6IygIgs08RxRzVFf5F+jEFYEFyshK2OnQZpt40kJgC16jHgLQfwzO9RQZMq9keM9ciSCEmBoA1iSdUoUTtJFiKVm1RxrXz3aDoBcuefKl6h1Qyx9uspQmXTsDP8hYl42EHStciuVejV7xpTSX4NzFtEddvaam9yZRB/WHXOmZ10YJWwol/9U3wj5qqyTlT3ljcIPXA73RqX5JnKoN6PxA4Xm3FIN5RD7GIK0eEPv4TAnYINJOW+xYWudx3gAkEdwUZNoK6A/7zaOcz6eD8ifCJJL2AXUXmQu+yFM90PGZ5Du7Ps6aOYTNuEHQVoG+8Els30YzzRDXM0j+8rwnbmtJYWjY9q1pTPceAP+cm/HJY9qwf9UR919PbGVImlnrd8mZ+bih8tYQnjiojxV/I67gntVYfOcZ63wLtx+DU1HQx6n/K2Nz8knT4UiJQfghOLFbzTsvpljxxwQRmncCQALi5T1Py1IBfc6ADT+NFsd5s2LAZ314S3N/Vz7++WO+Jv2JihROuqYXEar2RrmRvUsk0aajQEnGGbiQhmSAL2oNqVGMHNviZgoEzuRIZbztZAxlERYsJnFGBpotj/w+RMR6HBquMaoZim+QnoTUaRL9PGyaNXBb/zvUMvrgiSaVyE3qZcIxr6xcEmLn5MR+dOXk39OHuKddL8t9P7Kr8G1PmLoJHkFnyHOCjea5si+xYKyHo5b5UqD9LYxjnnenXs5zNpE+V7FFvw8R3NtiXM3NbWM5qx6He58B1zdw2+68JUg3wVsKfRWk5Jq38y1EiJvqsvZO+llUUmtVjYiHL8MWoOylRoS+p8BnVcKP0k2Arxdu7Bpjdg/oqroMTXEWbCpGCHE2g6LeAct/eokfmuLLdHc8JoWNJ7kGnZT+kifaN56hAk07z0kK8NEjUdOrQ2TJ/Xidjfr+v/MJGKdgQ39YHlK8fBP8AwDWxscHVE7qt5Wiy0lKwHNsZFKDTUWXPt5yW2PN6FytEe6T200vqebxMc17C6kYecd8r4HlDcboxnneKV43/dzVI1BC/n3q2tp91A848K0fGrJPqu/br/ux0yDRDn8kIvR1mzdOIVVkH7l4HOXUGpRp4T4Eoj6BgiaEO15S4lntBQBsUK2F1gYIQF0gqSqbgFUpCMvQwaWidxGrrdQEhfJ4udZYKHrtkae3Cn0COVJN6bZJl/cEvfiu4uqPyE80GudnFkPFjRKd7+3BPJq2VgDmkOrVJHC3lYBRgJBAiuQbWz7iSnlHfEdp8wD9IuYgZGY4hsvcd9FRvI3mDKnqVZo/f9/F3KybBl6nr7dBprCbMmlc42bTOCnWxVaqjLlSuiDOUVqtKMOIPCSNq8h0Cmz/oHYnbomv8eU4AaE1j8mUTxxO1JaPhkoX7L1Us0KYJMv1Mtp/3RNK5OlCBr98qpDXLjAHv1o9KBsH8Js4w5PhB93888PBShxnpjF+RppkgbiV8bDMTHUb/S3CjgwXuiQVh6inphM0zUM9fWNp/qJq5ZTk5ZxyCHjT7zJ6XMHsYyHzspOjPkcc7P7WXImKpM/Us/cXspaZeA7M5d/YoEbXGYiN+8q+lbITY8nUqr9M7PAENGWK0ADjU20eZdY6lCxNd/8ASI5+NsxWXS1HH6itJeVW69kOGCRk1hwA52FmcX5+nY93ImFx7jepO17bUv92TyAttnci1QCnvQ6XLfwLET9pEQjQB3rGNGcw6GUICg9tozXVrTeUDq8WZApQg0Fw9N7f9kdPJemZQTd5tnnylYdn2GH3annHcqC2PUEh0xqtsn+Op5iyxWFgzTIYJ3wJBnZfq+K9M5A3/2xAnTk+l4WniE8t597idqVY3mtzgdRS/qLKACBzhLRYnUEqipQxGABz2S/Q4zwE+FjUekYF/NXA400vmAYB7nc2DIir4EeB/MuBpj5CYvN8enDw9lubXoAM/yPCbI/13lgQhgyWmHL/pe06qN3z421JxVi3ImgyC1o5pjPa8sGEet/CnfctDRoe8DJRDV2zuvsTroSVHTgRZLUD5Y9V3+FFQaSGyfdKLrjPltp7wnwfJx/xD2DDS9JvXYaS9kh13Mc1o/ULYkPjosSwMWv3GQtajl9upDEy8k/K6tagxhI8i/60FBiCKT2vVhxkWPgRm+NZt2beHRb4gjaRDI7elVreGRO4tZSMG/I4hBAFlilcFPV5h6FSQWLMh7xjeLEQ5WYvLncdWexrpGV/FhUjs6Jwq8nJsPmdCVVz39xCr8SaaMNivfgNnDeIl47Z11AZ7qbvWtUMex7bOh3apTjzcLSKShtBPIbTeHNK8x3M8ysvzi3AuMcguq0PT6Iz2G4D0UTm9xxxxf6DHsZorO88zFb0Cvp4vW2vKRuVeF0rQfvsTvElmZjnZK9t9Ib42dBjGZVyL50kLsyvOD+wRq4a65sK2ze5J+t3Ua+W9rbxEE+N/ZFdwYPO1UOAKM7k9Y91jT5lhj4OyzX+D5VM0qBjosGbgqs94hru4OZg3hyQgCt+FSmIt3A9QN9nc5KjCHKHtpRdAh4DWmTX2UhClUz+DGoj8OL3Op141H9Nk/KsMCfuA/i+xLzTKfhT9PGHM2TkzXi+zIheW4D/Kq6yAl+lclUQy/kaIfKkZo5kFWaj0ZugBpcD+5yKiOShX+tnEbAd1mnF6FaUbL7ff/EXx1yHOMvfx+bY2KBKFEP67VZOtvNb5GM+ut3S/0DdCjiKqBFG49zIXqcj0EQg7ek0o0MUMKW7GKfvZccWykuzWLzmTcqVXrpntiM6tnj4J7zKOhqD0sFNI/fHaSntwfXATVBRLfYRRq48RYc9p2wk6UJyI/35HFG/hmmvZM49lG7hkxMOtR/+lgUfuD+qvRz46fBD/gRyKsmY0w1YC8T5cV4kZE+XmN3okxajrkG9fMtt25Pm6aVLT9yU3ipx64tPrVnGHy4lsi2iOSN+PvDh+nA9MnJn0yaxzt7j17rcm0/EVoLfXHIO9RLpNMfMHM03Cbe9erLRaCLtLX+S/xBwT4RDd5VLqX9hm1YL/echIZovEGCJWCzVb7OTF7v9LfBznvJBX8pYXQ6eplbqCGw9QtOYentAEmxRCpX8oAUSJHB4wIxC1QWmbdGlO/LrigXUdyo1SFrbe5AX3h4xzSnzm9TCIx74D2Usjvhn/+s1W7WDNXxM0e5HoKLfE07z+OXUGicJrXrW0PRKzZmYVrZjjTugmcUTILgLBCBymJ52RNCKRIXkqxJ1bmAiI0pMSI0Zdxxj4pCYgh+IVjssgytPOUGeg5QLBksB5bo9gbP0P+mo8R6g08KbyNleBtjC0GiEmobTXwnBCfNx6pwZFCl5fE2L/Z3lA/JWZkR56TI3Bib3CcfWg+KgUVow/6LDz1QbmPMfYJOMKGea07Y0ivZUzoQOCXttgZwLuNlwcGpwqyY0pBPN1NwSvxd+Gaxsw4DgjiXib22rs+sWYkZocxYQ2JwOImzaNCzRxG+XRXcV+WpDjpVdVAkJ5tgUyRb6cHU+8XsQ7KjtfCPLMDQpjz4UhBgadtdgp6IptLUxZxTAo7WMAmZCx3hw/rlopTC47pJaIWhdohOYnBLFc7ZcxTSAb3JG9wD2bQvmwMIc+Is0OUMAQu0CQPA57dxdkB9UkPZAcq5eQLJcZuGHYqgL+1aQwF1KvekxVXEKy9PgcW4OndIjjVPYhbIeRV4Sz4NOxj1Nt06ldotzTLIMvTcp/QaqdvL96096NQGUrmTGoyFtccXw1MfF9QUFDeWEGgtz4E9aDYaVL9AWyPWpM0ukym7/6aDKx40ouIckC22WG6cDIoBL/gbcqgyt/PZ2YH2Ht2mT0s/viilXYveb7fQkLKQMBqv7vgpHqlTJEx6nWJ9wUWEX3LVgYvB7F70t2teUDynSNtql6yqMJU4M52MCMYxR394jQ1FPdvbcDNNFt3QcS1FbJ9fKkMZZ2vdxt9BtMyNdgFGb5RpwqVqx1l7X8pTThX3PMXbXgbfDdalMTsse47zt1g3fGewxECbsOXYTtz2aTrsKyNhlgawjMDAh4gulEOTCHTETkdAJEfqlWngOcL4IpNSiwmWTHuboVELA8XylQwT65v1NC7SHTK5LxRIy36Xya6kwYLN00AQu3RDn31dfnv7DmC+O4+t2XTDIPn5D/+vAihrHAyj+s5MhOOewhMUcX/kots34c/GhiMOsePYalpuh3Zm/MvcryTXOcswwCVuS1kjFyF1oBQXumFzK7FfNpT67NUcSxDIt3S3LKuRyBD+P9EVuBm6IpEKwSFOPxtg3NKWd8iAO/rmSmwGUuxEyTDOsRBuZdDY3+hyDg2gPemk0xcWiLWzFtk7daBdsUD9iVDt1NDtYiSxhJ7DYmtLe4Hogx2qIG9GcOJzeQBDzsww5JfWVisSIkqncOea2vMFGfMp7QbWE9tNmkjwXg7p5B+mow+Oqr5K39eBM4R7VL+Y/rTAC0jkWvzvmDRrY7ZbR6SLcRI0PRptjOSNEIwpS4zklt9INce3DvN5ybBTEefELvsTi3b5xmPcjpUUSArftjLtkkBLNrCYTsEJMyWPgwfZsDfWA4ghQ75LAlu0PAWbanmHqYa0eZuWU0h0unxeyjttDfwwZaMNpTUKKaIuSoZdyTNPm22dPb5IMLBlaDoTJZGWcRKrSbicrJ1pOS9LHdMQj/ang1UZPVUvDqnL9HJae7HnLBdWMtcpHZzUnRg8bXPi79InSA8ulgRnP/1nMqht4TZFxgbCNU8DUmbW/ywZ39QanWFYNTwkyuee0e1FRkRwCNlPkdUA5eEQ6m4A5/nro1xMPYCqn5lumaprELv3O6r0uEY40nCAv+x7WrildnkOjxujIWJHIrWzDieYT0L/quomUkEyxzdEsgAhnQhv6NDIfN+ev/ErMJQ2RAccOIr/1TKSk18P1G0yjKDpjKq/QNPqVnBkvBMng5sz53Q9H6HFfcr15GM5hwkTI1aAbnNKukJIyP/qw0QYw9Uiq6MYjdkubNYJLZmhd7BvW+QL2dbcietbWNPLJRAx6+ltoNWeAqQiTZYvaGkQk2fDCK2LmtzedIVb7EIk3uK2TnRH9trbXoafIcWvsOlB0JVxgsMM6E2uCS9/F98RwXg9dCzbystoEn9ZXJfE3m2T5rotTqrGgz3NVbGZ1qGt023Qplt8misP+138+2xMdO+X0KuP6rdattLpOJuEJaUfqwlKANlJSFBjMxk3lo95TcHzOYcUmH8J+sxF6s7W5vyXwhWPKEYC9RktzvtmlJFEaKMp/7g+bMSqrv2E7a6SPc2m/PcG03dTbvo5Vx37xpVkwnIb7SpDHOaTqLFSQw8jufu5PWCrqTE1eFHecd6b/XlKR+XvRhqZH6D+7DoltxjnFtG7lhD8xxRZU4WelzEQauS4Sts7sproC8QQciIlTxsji3SnNz09DDybS6EqGfJg3Yf7jXbheiKWNao4nF+W6HD++Y+MDRde8vrKhlSuIYmFv4wuTVJuMOzAMNwoGwFEqUi5LNPTWROsrfcuPl7n6NcdEJojBYtj/yr2x4BnsRnecliyaGYz39iduYCU2GGua05RbMHcTjfkgozCcW93ykWPYVO1MoZ/RFQvk/gC9Jzw2Pma+hj6H9kqHSyFHok0nSr4WJuu2LAYJ3VjwDwcUcMUOlfxGxgrW9fejiRdJHvrnpiWHk56XrtrI3zjDbey541Z7DSxHjbcR7p4NyLbbyDjkm4U/FQuCmA46+eWo663usw//OSMYAEEef7TMV4q9CJagdOX938nG1FHB7UDKg/IrkqLoBJIa/XbyScaXj+pzb0SyOQFQ2JbsgMum1icAP6XsfvAmQaaBXQvZAv1Mt8mocFFXdUV+s6mylYv28J5r6l8TbKIDeApPXMn+Ze8ldW9VkaMDVe0AbQEYeCvSKqPEWno5wSIkvZxbBfw2Ik0DtVtq/px//YXZEBNZYQ7ZuvEM3+zE/u5jSZSABu0xRK2n0KqK7ZCwzCdKXYR03D1jaOgVqtHD+zA2X5amVd0HpuLeDMIcrTYiU6X03VFgu6ox9O/CKVYRy2QYz0xctC3DTB/qoStzS24NNcKBnW/K3I32hRyVwkouFbayuRmznSusKD1Joa3AjygKj674rfeISWeGFW22gToLUY2yAzdcHO2orHwCdqNAbT4OzINQvyuwQ2AWPrCDBNXvSBmRh1pzxW2vWwUXL9PbGcBk7wPS62lasnaVWtW13srPMvbZAHS3pgljYMW1OJvmWl2PazFrp4xc9jpB/+QVvjs2QSwIsGa1j2gXJYlJGBdIEHtJdGT1wsfFWK1jD9UgA8lmrr1478dMSReF/AezEGwbxiFBNMzlNRbsJmN7n5m0NmFN7mSfRsI/RMZj9jJxqMIOUC//CxPRa6qHLKgBBKVNz6eIMkPtT9VRa2YGDhUvftnWaHEtziYbUlVddsQFiUOGAYmqEB/5mPtubojm7XfNdsHyOnT56rKIWuQssbVucTcr2+ZrtYMw/dGo6GIwzAbVkZplULjd47YSW/5CwxUwyjMI7cxtcsweGG3kdbn2Xd2fjrGQpaSAMID4oInn7nD1Q8VlBYzmjET+iGH16cJP1iCtkN9YRzNLfYWyB9w+VV1TTHqqUqOq0eT1otBolQVCwFm5LidhxbKGb7zWgLXUYvvV9D6MI1fjVYG9Kj6iuvYJV2Js3T1gDRqpSba5gWYQtnI1et861TyQRNABeMzqoCs8gqJXmyoykA0e/S333Bi+K/t1UZYNUd16YU+hGQLgEH/2+P4FxoeT1pxzRoVO0Dsk/VfbxeQvcW5yjg0QYdLOCaKXk7kXxJD1v219yVmw+k/MltKRz9G4fmnEQ8Q5CzLz0En7Yxj+2tJZdFK1BpCd4J2VfbGm/YUXE+tV9icz7ZhPOuVyPyZtWWspd1ExJH7FlcIAIfunmrSJvxvLCVM6eclJukab9xYaL3MuJ56GefK0S3eFLKBFxs/uLaU59qFcjyJWtIxN91NCZlPnpPUPH0w8Jyg3IlA2xm5xR10tIsPhvkyWx//m9rEkcXwP3sa6xZvGpOQY0NNbysjcZwNILFrmzYxdw/P2eJ8ZgNad6cQBQ6kmwqa8LxMSrdnb4Z5IObd0VnRWFumLAc4jhpWdGvLyAcllTksfJpalMDp0jq7xSxCOQuW5+F5VTU/KoDA2eDe5HhYt/dh6Plv9CiuP1mixEyhS2nMaVsQtJEElALXGfmv7bPL0kT1nteTMZ72tRB1xSByD9VbMxvU0Zr7j0K7gGwj0o3DNkJSdF5aSEkh31HlF0CFogH9ezkCMk0FjfdMrp8jMwhCetrf7UtlbNaqFJyHyOkFNHVqKi/3oii0lipuY1peW7xrLJHamSUdcZK7+RJteJXHc5HV/NQ86Sdv3mbANPGDcgPmVLqsJOlDqV/MCB3S+n9GyIvuMZqIbPqYJw4viWUYDXfkNWKgVjkNKI/3xCNmm9ywpSvbAdhDit77M/RtHJG6T1m4VzvlGA9Kwb5V94MD21XSOGtEQpIxk2+gtPcTGNAZfOV1zc7FDUnRW7j4HrhT9KY8ygjO0Jy0Nna2DJGH7dfCo/npKBy/RdFXxdIYJQ0KJlyrO/oyXOOmbVAxM6sR5gj2XC0R/3uwXUMkcqkJkmJW86CwMz6Icwyx5suJYVCZzQMyKENkPimDdxCDIp6SpzJJZeBKXSk1pO7Rvj7cQcLCPwjKnXaBubMfhYjj4dl0I1CSVt5AlnSTdf76hLaBBG5n7lX0lHoPHiADchU4rUBe5bYv5g5R1S3CBIFJvKJtHW+r6g7qt4qBG1r+S/RhVWR2hotkVBZZyr/aeKYNG6KDHe31qQs3hfmmQ9ZQhIUKTwfS2GNEBK52wc3zskzEWCqJ7145wDpXVEeZn7re230mMdg6sRAFlyGjCnYeTbxXLAzIMe2s5uI2snqE1XX337BUxGQWDWIbD3evQsq+LKz3F+6WCVuyvXNRKnF+Ew+1UUs07nxeQ40wcSh+nzTDIMp0yYXZYDHIDuVqORLhCpEzZXmqJyykwKB5DTPOGJdZF7OROd+mvYlETx54VgfT4drXal9QWujv7Htq9R27iO81kt0xILsnh96cNgqgyuiUY0849ExQy48zEXK9ilWV9Uf0p+e6wIa9nug/KiZVEco5eSnC4cEmQQ7WiYg5Y/9ruZGLuZlufqXdkdDhm2vIHu901ae856UC5vMqGW8vd4dtyh1A+q3Osq9+m0YDkXf8rAxYivDG3yFl4SD/7h6/kAIDoamcn9Ba45f21bs9izlSrdtWtRnp+QpBd3donuF4PckHA3VNZQXwpl4xwU3AaPw4uMns9zWn4FzzGrKZlB1EXojTxNxdtztlGWrP8KVoLDTtZPC2rcMdh/N3PvtUqyXFEu5Zl0tIyYdYgMAZecnURYzaa50vCHkg9icbPI5D/myvVyfauzNlCt/0f8F0H423xiYuCvUuMFBi90bK99b3LExeBF5rVhRsKD60QKftIvWMcGaI3W+n7U9wmyt+rOvQLXXxUiNxomjKorkZeqQ3mIaoMvsVyDsNmSZ5k85MHA+0BwoJaeTGXdODxKvFpvIavebkj6w9lrd3hvlheUKu0MSW0j+NYrju2DowwRgUdgp2LgjK4M/6uEisLrdsNo/aQ1MnWIvbzJIanm2CUjVRwI7ykxpDS6XgI9tFHdnbi1wSeTTur9y6hNT38Q6ABgdQ8V59QelmIMCbd6+Y5TdujB34K5COcNIlU8T6E8dMB3j6/5+Xj7OFc7GpZwTi5lZYhwNkb8dWeaFC3Nw1Dpvh+eI+MteYja9+C+yaaM+rCPz38T8cfuTn4OQ5vx3aEB2X6uPtDmSEPwPYShMftO8iDPZEH+XX2gf29fwCN+o0arZxk+7IQtf4R0gdfoz+sy+SAc/VilqKboGyiOclAHuUmQyaHtr4RIqGSKVnxhX/YUOUrSJzy3M6J6cT/CsbM/jUyQB1p0zl2CgJu+r2YWEEfuUsHdHvEqYWYGE3tIZ1KMQ62wXVfZjyu+zsyOnndLv37saDp8lGTiUlB1h73aL8md86MzrqhmdmzKvuJwMekuRdzm0fUKpAA1OB7/NJ7qkMS9B0mVPR53xnwfU91x+9ais58KoHe3c0Buv85eTNztbS3J+tVSsNS7mRxreqV3zbErNgQuZopoCp262K2/cBfkFT7zOWnBKdApbYAzjm++EUxInjHwOEtHiIJCGbEylCyPr+k0HJhQIJ2k9PikDETrgtUXYQx+rTjgl9pN8vqXi/MBKpEVVvcI7NJwpQlQkyLXhG2SPUxwYbj4mhxVKBVlb6vSjXV3VV6g/5vmDmUsyW4v7mtaK2q57XlU9JQlegTF70F42ZS02afdPQ82lZWOrMVfW9OT4+ZKT2wF9AU9zrSNbOxvTw1Z9CpK/7FuIMul3DU/h4Nd9jQfTnhE11z4kJt/DFA/rUXYre+KM5EvTvZCz1kLnaoAYWuJls/QNvpJuqf2nCg5vUk/2S+pMs8D4qrcrw84U4SmfDdxV6xPJt7kPETioubGyZbvL7hwI8MxjKGTn7I+m4YA68bDEV4VChWzOoNbdXThzmY+Z/jPuxSgzyY752cswdRheJ9b+V45HE+zFIYrRoezrzuUd5Dz7G54bWYQDpNIP8z/KvSEA67zPy3TnVV/xrfflUW6r+0XwpM4Tg18zaWeABuDQwpRNpO2ip7pbK00V9sHZBfeE7qC05Jcv64m8LZNBxeDBqGpnL8SbzA0fCf+P9MjIa0HIOgq+Zne9wz6IFDxjqSHtq5mzWknysmpF1aUri4LJjNstGBkKl8hJ+hYm5KPR74MaOLmdoglS94kD7tigf6jOoJ6T5JKJXpfsJd2jIw8AUSDzo+bBThLS4Ond4Gt+Wjw6Iar2c/OVhQwaGMgipRAn2jdf6dM6IJr4W1y+SXm6U95syn84PT4CNY3ins6CL7mKf7uTd60IbtpLfMwyt694T3k5jkpT8k913e/+9wUSUFd14aef1pli8u4KX4bWur6ceAZRjy/+b+sUl7ZuFsibamDR5xudkpRTSIlX0iycHh6lSFtiTb3F11ovd3dYmAh/c8iS1OjmzfCfXGqqUv5K4pxyXOgqBdLXqevX9Y5qdqdYIF2qKKFI5bznC0KJdVzF2odHEipflYEomCxXi6F1jInddFZY7eqPQi54vYD5arENx27LwniVfSRjn/9vEmetwNH6YBz9dtW3/8AuHvJGw8oCVyfoN271B+QSj45ExfYkElTbWYKl9y/tsZALbUIewB5Tr8tvCGnagbPjZZRv0Fo7+3d2KJOIIvShf57lXMkCjXAR3DKZBTZVw1ry10ctzyeSkAGJtI592faJZUk53HyzcspiFp3nzeyDm2a0gEP8xsQfdlk2eb4GO9Jwke6m6Pvl8CR8jiQ3rhXFhLJ70n/qg02vye+oIJvstohtBSKqzobnbjshsJjgZkDeeSJcPTsNawSLPSZLgwEg6ATxlRGY0js9kTkvBdcl+rsRfV0WOd67173occ2yHjg0/RLbN1X8yo+Utf6FgyX03q7+HItHMnfmhlBO56PhK6hXPJxVfpHfJW12Dnv7NMyvZJk7dImfOoPjckeGeWBoB992VsT8yB/MmWGf43D94OOt1KGP+zwwhKzPETGXPwJ+B9Vhq+XHTwZH3XT5XxL16GD9F51fVXf0ojcx1vfsiPwDx69Rx0EnC0WjrBZP9m7jajx40wgrY2O5nmzDJNzqCYp8bqiGBI2zxJKx3cNBDFjICnh9l1J6Eu3ij4NtrYagLqVOf3oQrvWapjKTPXw11KUjrHETDB+5RJHOGurRLQ8OucCRscqpqnOOBhfr1YoutWx0Y7MdsTDoWaYgR0Tam8JlIo+UC2IFIpemKL5y7S8O9WuyyyGgRIae2KDu4bZPSp1M6dWGZqHJWVpyuIHDfDUNeRT37nMWfWCs/09SwvHgtKIUPRAyyEGNr4MxOnD30WMdh47ysU1HUVQ3L6fI1qGnOmk4hH+fQBqA+3dc78mxkG29Bqt22ikLm/WX9NsXLTs8Xd6m5k9s95GzakujManIugE5GyfI22Z28mlCY7BLYqvqRQmrVzliBzyrXLGevX7ZrYWEhQ3sTKL6qg9Ut8lfnOCV6uXpUFfpJXFX/LzjsVVxpU72PLCChG+l1buEqxeClwCX1wUofCdFwXHiXMBz1tFulJ11X4RDKSejLgLfWYMx1u2U6RcUv/RFoxAXDQySCO5ulfGp+l055HN4N9BihSb8L+WGSytYfRFGq+pV17H6ZrKgeY27+9SPXSFdZh3E59haxsOq72g/QTTLyp2r7yfsfPHBEUs0TfjHXEi7OPjuZ3y10Ci8Wl5rHqSbsFSNnlpMwVWvVhnSlpKDVxFfa4tOyiXm8imUu+AQprziJRbRvCvQmuy5JvWEyxEoW86b+skGSviNpkQ/1gWOYsL4Ej8x09nPc9U/b8CrRMYD7CLl4DcYUWmvDqQH1MuORgqB0+Vqomp174YvM82kZ4OebHaFeyUXpB1aOP26HZ+Ox56GshsEc9TuZYPLovSBX6csDXDi4b5IGPpiLCbtsVkyWd7mzLv0nzCWUlRDHHs7VI6MdsRZafUF2imJJ0FRBPQRLNb7tbiHoADe1DbdpfIi78qTvxCqxHKFfs4MXRpxepE4Df8PHEerFDWsnHEDXt3vUy/V6g5N02FoC0H1qA2vY4bxj5RLTJ0yQVUp6qVCwHGYf5+Q+RsSm/SaYKSDuM6S9E+T3VF/WzAT1IRdsuSLwBkiqSkTMyXA1Udy951dnBRaFcgEfcBbyDq4glLlnbkIEZ4HDp5gvORx3HsER7p0ZeToP1Us4GHkG+dHdWeBJUTQl1XzVT20BQR/bwTnkUR1vLc+uXhF+ox269UZ7jp7/2bpy1e2rnp+O2Lwe1+cFB6YF35j0x0UM2TPaIt9CpgI1NDOnUAiJULBeXh+gjgtEidBVOqWIgxirCJa6hrUby47ESO8be23fbstd8KYL1gS1xSCrrI03EgmMqGGwuTpBiV7JrXM+SKPOY6eYvfwWERnhVz5CGWkOqQDa2tQ94DIp8zPHQaDWKsW+tr9FYkgzTtiNq8j28P7FRNCv3LYGMENMSe43vLpwbbEFC74x2xO4F+TR72g5q+oAoOpPsA5dnPnEkaO/3FGpvjZK9nHH5v3Jyx+o7eOxt8vWO24bdW/v6v4vT1Umyy2Cob63TxnKnzsCR2jw1U6pa+6hDjGcmTCX52RMdDSTZRAUA/8DJpRrQ9SSOztfJWH/dIV1dghSG+t+B9UH/nyWXhjldxc2G39Rc9YNeJDi17a50833rVw1AzTtNqte5plQPNroXV/WnGSNOeODCF4G8u+bb5PendLsocpQubZ2G9nOh6OXrWF++GhvmMry4kUl+mRtbeNa2bIDpvrHXaDrSDQRvBHBgeWGM9ErAf9q838aZUPK/J3Z8lPHFevEq0YFB9ucxfGmrHrnHrs9pfpMpYYADd4+pCt8tr8aqlxSS2z0Cl0Nx6krlX13e4EZ8dkckjQpJ2GOZcg4mFP2kzMi7rj0YI/liUJMPFbOx8DU5kFCyvXPzKTJXqZfiN2deYeg2wBHFOhHRroW07f1mdk5yrlalR9fetJh6VgJa3Jkf1OvcvMuo+9Adx/Pmt+aXG1vuAfBVo8Hl8RztE2TCXb02Tu+g3wfB1wsSVk29uikUkDhZ3RezfNuMmxsRJSZCh2yP0U9Lqm8TVkz0jzKvzJeRw8ieJ5kyMJ/9RP85IEwvWsCM956BkX5n4Os7NqytLgjNR6TsbM6KrE3vuLnuGWi7DxLVcJm9g4ZHJufHI8RbXl94g5onyerfItk21Te6SklGz9Lq56+UpRksXa14n8+jExXImr499rH1+9Ft/w6iE6mJNOKDf8Bs1UmnyrBx3y7QyGybgSKeLZgf3LFuHc9TZMusFJBiynaaE9OhqjE/WBTSzpl8hqfaVm09+y+oULEemBgY5kyZxItV7cu+S7KYhKLP2e1FpHwfEls+gkUtaC1Sq1nKFN7WpGotyppwRnLUW0Wmo+95e3Zovt/PyUDlG/dcAdfkaof5rF213zBfYPl1o9tcc8kIxZ1RiyP95XYgV0kqxAcqFl7QroBZnw7cHCuhfJkOyK5bmVV72vcV3lXVvSknRE0a6GkigviAMdsuuHcHf++COi+jLOxL24+f1N5RXIJZdOura/i+bvDwpq59HtiznsNya10ubE5r2okyzhupyPSkhNsINrY3DLOhFFdcZOTMmOzbPqdCte/N8cotOTUwtv3HMlGosViaXLzREL1c77CSmaaikb/DP0eLzfL7Cfuyr/jk7yFGW/iOTZQmxPt88UMyCzSZTBhUHlwrYrI4TtGdUaCzM4m+S+i2Fa5r3TB30ReKE183xTVH3qzn63bTyOTQcTmPoQ9Rk+ukexW96QtSI96XFxOXV40G+D2ndkJT+aY22GloVO3NiPSHbMb4LscZc4DHyA0CBjhT+Vr64qAhBwYc4j59Ix8U/hSIA8FcFMeBR5/ERRQgBnxIqX+yy84z7HX07Eg8vFh/wzet/U5RN7RgzSyE6mx8zwenMN20JS0fEPWgiSc5IXTY8W08jmwvw/DB/EsQfCVyJfOCt/kyL6njZZgrwIZxhTgzf0iw7HXErmVav0+isqiGJZceDyelfXHQ9CUPU4/BaY0yPaGuGR7FkzDkupOOCBBKlvwuPpZ9xDJ0mkXRC9ZSN7C8QLEi7e6nxUhuLAF40jWQ5y0yeEJAb6dZyzssng9+flfGVOGPHvjTJAOUo1Xos7MY2998rOxcbKjUv4Cgpad/CNjKMANUTPdKfUxG6DdG9TopKKu9lD61qZbb7rI/WHr1jPN9A8LUusLVElAJ1M711karVuc/asrzU06AucplnpfAE9DvamQdCKs2fppzd0hXl+rdSQkLg8lXFK2Qd51hsQ62aKL70l56FiiLt8n7oXf1yQHQ5HCMZf/Pft/lNFZP52Oy++QyEvR79VFRboaKDhtO73A8gFfdAcERuRh1VuDf04WlCPIRFpcEkO9cCjCf0EGEU8IuqLJnBzXKviBctriH7YLZVfGTpPPj3ifsrzpacTHzmMk4GYFbzNxMoCJAUVKA0F3/OqxOv5gl9mQKjps3Q1aZTIhTv5KskIRO3At6hVtfwXrqd1EHTPN7p0cV+66gWGvr75L7FfEhXiZ921Yha9Up+IAfV691A2vK8ylSNjQphyn+INtQyC2u+t4eoBVpwNagWN6DqtqzAWKEp0R1rc2nx2Ti8URqIoBoS0FR486sDjpZ3uw7oSvO93zFGEXKqYfrwJ17fnAOkgUwzKtgsZvnhdHlw34efJchdlisNR/BTlhqe+6/0U10sZoNz2e3xp+ypHlNOPT/kz6dwVDXzy/90PA9uu1shOrjZp5wRXAZNXbZNPTWtXrWkhVnZTjy26zyEsq3/PE2grtJfXv+H+a7tQrHIim2t+0KPBV+mnpA2pvR9wV7kN5y+P67aLV8LDWIC6boQWls2j3HmNdcLxo96epv7mkWnEhzcTI3wik0KcvV7pJegS+wHV1WV4pu7tZk+QpAbp/VhYaxIsyCWu7LshEB7GefpRqvhBXVIG5/yUJl7G7A8SWwFmqwbwdQMdqBOtoabcwsFFObNkuhf2ncV6xGeHH/39VoTRGu+m47S5eyh14HmhDQknR9Wca2abtwoJs2K8jwoGrS/WhBVF3CfM8OXM9HoxEJjYs2R9JWBWD69OYtF+WnTiZvJI97EAPxmM8tI7wz1YVDgmj8WWDs/ZyPksvpEH8TefL4BCq38/xut9FVX3MrqMTXrK+l6yaHBvlYxQk2Iuhe9NCxRk+M9LwVdWFcxYU4LqCLCgc2Ed0vLHk9ygWUKhqYlGv1OurdLBE/TpJikVMPXqUMgTaWuf/SUK4ZPmr8z5eVOX7N0nPQjRNenE11XM1OnvEEC0KCNU7kLsz0d4BfhoqGBGp9zE4dsy899LQpFqNIWa3vpZC4Wl5YzOHM6fNh64gIFxiKXh7P3nTi+q1HeZsp3nrIr1qh6K8EddW5p4Vuehrzwn9jyEVtgPQLWPszoxWXDpSrF9V1BYldbyrp2L5JFEbquljMDJ62d6WkcsT0e4QwMyJnDgID+XmTCI0VE0pRrzGkYDiJ+D1FDydLJJDwoiPqmOs/TH3A0Bib5pXFZmr2yL+818N2WTf4R80fMg+SWKm8S+zlVSLbNMzKKTJZ0gh5LuQJssKUkwz2VgnVysfiK6ywDUHM/WcARD8P2iOcgKf8TQPx3gpv6L8ptX1n7vhzlF+V96AWEdYz5P6dwnXTRK9rZQ+a1huaSeSa4edp0yaDK2xZfHOCEmuOUdXkPshRBsemwvS6ThdqDGfOpOkxUE5825Fc4Lsx1f476q7/S0rHPiMZu6Zk4R+KqA6OMmuf/T459lKHkaMslVHZK5sjJmfOhsSOcNXXmpGlnj/iq93vau/1CLEv29K14dZRgg0GtgsN492A6TK7XXI6Tm/d662GGZ+Duz3BGnqTikhcHqYxh+4gLx6vYMnHyJAcdh7Q1f6X+xPeF24AcCye7tWat8eByZc91jEFxOQC9rKtsFxXPZlmJ7jt7WV/Eu3Qd+wBkjNCKFVrA1+1WDx4fATElRPq7rtRdRlkDHJGBQ1A5JC7BHX9S9uORw7LjqgVUPRjT5HWfTCWsrEs7Y4oOGgQoBwY1fJHwucnWRkss+JJXYENeZHDOZ47vfeYLt9JuVAJg/F34Tnvx522JJVGWY4CV94sT3Hvu3laCcri/lE310sKGrnapvhO8k8nlfhhyaDOyrVCs3KJThEzu+g13dXGAZSH/TQn3ZH7SX/QHV7V7sHBWQj0EKWRZCJrSI3Z0lLZLuytCcqpTh4t1vcYtzXZMzuuld8jFzty1gCJY0DgyiNLe/Ibyg6TetgFq5RXyJLaxG4lCPMOt0sfHiYiGqxMkZGkFJd2h3GKwuKnjvFuw0zlt6YrYUqZ+7w9eF0FWWJxJG9/BRZ7mQvS5oj0e+j6ysuhgKO/dT3NOonqvzImmWzzeW2VNdPtbhvcGmizY9zYPWwb+FJMEdPaduo3I7Fjq3sjiNUumgWbZTVn3kk/uOOkv6RITX4jA9X8zQ/61/fBwZeCo3yQ3GQteCIZ3Xw+KVpDPHYf0IBVXV+8l+yHhII2d0n3KH9ls/PTD3mlU6mf/fUhfSvwtO6ZqqLE8EFvsSCp3HdT/3aQF+iwIcwtrTHkocD8JAGdMeBShgYRmX2JqBt375Yd+qelx+S4ZpiG0zGAUFFB4MGmIQ/M5Uz+09SxMwZf0G6ie4Chvvdfng4f4OY9fY98oJOakhIqCsDXBJVP4mv47uKhDu8jjbkqbanQJWqlhaJ7ZZXI9sAiq0MRqB1OszZ1Or66ehN1dVreCaF5dFwZggeigr9c+0ogi5TF26WQgXUJOmJQp1/PdqeagkMibALuHeiNSqph97LItY/v+kXUu6lxh5Wb3+TunAE/Z+LHD5/PMc9AKD7SDRmo/xKUYSfdwltbbU9M66LQ4iE92AmJ1QtuO4LxTixRlIjCf8vJ3MIKfEjat1cAzUCg1/uQ6DbmHlbKZZ8XX5ZRoJSyIigYYaUP/39Av+hDzgOHjTwfixWTcRnPL0Y/d2TEpE8yR1hoR8ZvA2R8N/mIP736afGEYeiHDVKmlPLFLzDihQcti1K2YrMe809hiDZD1Kq1T8VXPt8k2zCfjP3ZiVbCpi9zhRUOumHj6Ve5Pont88rkM/A0Vfe8rKoyu55XNNy5ycdqmB6H08bRY+6KqyRRfuTISdJzhdCFqPMxBaW5Q4TJNGorZWozZc1aBpvr8VFx5+pUm1+WjI8ErSBcl/Lj9P2XuW4F4oIqOlBQAd2UbMmEpOupji89pvGhCo09UuPSpcX5r52+bYDdz3xo9UPqNXHx9xbLcUcayCd9Yzv+XT3ygDh7CSLtKMdskIofZJ2I8nlOqO+ZR2ultt1INA11it9q31S75y0v8ukv65Cs9umk4I9UkkGW8mcXjZr34kSWyY96H6RI8VlNh1zM3Vi3lWvSvh4AddWdHTwZNTNKO0vQSgHUhc6zZETYq8t2QvYhfqVRCKsktEKpA5UjEmaaOZFkOp5NKuToZVtPF9It+OwUGFrrLsa1o9hZH8F2gkeoT0t+Z2vZV6hoTUTspRZVY+KuqqqHRDGZ9WDes8o23C1CidAiQMyOQfqA5p2PvuQP8HhOQ0uLqYJ8TUUdeSmNVm1TU7XeQifPbHgQsPXxMuPLq4LXKknDr0Hm11Wy5n48WG+U5JAxE1DORKUdncsbZ61kioBSUaS8yYnAuP+9toEYC+6KjXDwDS43sLdlbD3xTlYh8CzJjaonyTqL1Kko9I8T+hds5dgCdgNToJb96nAlHs7pQXtirUqS4i0N4TWytFcHjuXeLlug8+T8AfaqCgrhgieacv57b2tztR4/vBLM68BmDY4YeqrchhDfJGHsoNEcS3V7Hoy1Zl2d+/g2EDu8AboUxzeHr7A275AWb7cUzd6cSrRsJIqAO6WkVcu41DuRHKiahsdfFsszgMsPrkaf0wPx/eqdiJC34JU/C8dxCcrVv9KD/9fBFVyOKOOo4kqYhwqcUO3kpfuGn4nXbJ0TzMvTSPUTaOdxqljxo+L3fUxJJdlAsTjuDNKRQY49D0GtWTMMELgZj8s23khljewBj9dyVodXyqRiOYMQtuZ7r6dkYcMUH7hTz4BGPpNo+rpOJ4OQLVN5kqoKtT93XnIHUiyKxGseUITklneODfpLhiOiUNQGW19EAC9turBCimI+ZHfRhYp7f8e6Tj2qdqjJRR+m04U2WgjPwUMCQ+amy1xa8y35xDnmAl81ao/klRwXxnWmVKiICXnXa33I0ucLCHOW8gbxvabY0Fskpx5D1B5kz5BG2R1Z2FrxON9hTuzYz68amk8eGzxCtnJIdVzocTpP7oIhKka7zI4qMyvBMDJ4UCXprWVZE7zhzxExsAtSBXE+spiRBbzd59OpBkGKThcjDZRdy0EwnGYn4kynP69MoLie9kgqugrYg12CNS8QTKKgrKxunJAOo1ua5f5HqKK9JtWipA8NV1kBuXS7reA4LdSxd+t9iht7UFnhSa0Ks0xVIdJ2zpViUL51niHwgJPWsFVyZmlABn+6cGKwzBbfzxMb7IiVjMlBz2eZ9YTGHCecr3HJGbXqu+/v4qggjKaua5gmueMzpteJTCXYMAOScy7BI+m77rV/rqLuTfF6UCRDAUIq4QsCQBuAMtMxGni4SRai6wNAhTYDT8eO48JIF+Ypr5DC+l7Z5KWKhyQXhMuS4iBEzy4OQ2pMEiBw7hoi+4BmyFELDe8/id/6QfAU4LXnU6oQkysa2giZhB1cGi5dvRjSGx1H6V9WhlOoI63c2pteQDHHwHzepjmFNVRQ+goU1VSs6qKlQLoYsdYCRUaiTm37a2AWSV4t3pVzOZYlfKW8Ofq1Fs31bPocZMskOrt1VumimwJw0bvOYjKs1KMf3+XmRaA9dwM9gt+DajgDkunZP6fb6xYaH7ib31ADnd4dDhql5Gkmtipnww76VO2km0CSVWb66giWx9CL8mgsVUE9Z1xX/Pm76cAvLmGEcz4HQjC5ZRBkqz7/64NiMLpIy0jPVyOZwlHxNV0Q0itd+D/x8HNYVykJi0xte2Xm/Ocv4p/+n6HCcAb4bzwKVaaATZxcoMwIRWEawYKsCCp5LvM+FHCqPLw2Q/3n1VCR+rJBb5Mm6IoOQHcuxY336bUhskgtqJrgwrfGHemBNeG9jQ2UHL9iVZ7QQEHvYjsM8dlecc9v33fn7Vv23MywBv7qRXV0QbET7j5C/c1Eaecu7029f6KlTO+apSM6aRRxg6p5Ph0dotfcE2mYK+Ojrd6+W2iz0+umfusKm4y7XwrXUwpQ2uGUwXCzYSbckijXG02Ns7xx7x2qWKfGdpV1gdkOUjNZkbhuyMKsyAfOYO3GBHGStmlsK25M+QarwysjWinlgdfKcI/GLHxbFIwgwjPC1+Gpso7mvBEprTMXFpDqc2poKq/TmOiAeFF/dWXodjxHKGOPXyhq0dImvEuXwNHXPo4JuN2tFDphMiJEz+DdIZDhpGEwT5vruP0SAVGmOTWGdBR0brHGnKVAipMV1je1P8gDidjMc4mLxEuZkKKYLXlTJDlotfGXVWzm9XGTwMiF2U3X8Gd0jz3FDu17nNaPjX6inxSbKq1NhU9zfEmm9KRrioULRP/PSNEkOZfBR2nHjUnKWubP0DhdlrAVTccOI2jgl9zcSpwgdvxoL146AYSc9kmoDi+weujLUphbwhEryftRRSh4OZQ0fNRIOVfsvAx0pJ+FEW/Xf08737xErw28tyCpHfgzAKRjZXQM1iFr4VSsoQf8Ylm444wbhYNLlXXorU01lZMqCQPJsg3zM2Nbpnw8CNyY5vTxpR4optVLJuZHs6AtOzrZjqVMThWhN7PlceLA0dwBQLYYk07rohMM8VnrK7vwnDCxVEnzC9Eu414V5gYtexyjJJGSl7AW8rwik/FoQap0S70wFFxZbZ87hjpNeDMld4fRiMfZyXb85EnhQqnpgZ5SIvN4i0ebl8AhQ9GLsTeY8ej4X+pf5Cmhwc4aUVV08dQEZxT8qWcJ66ZSQqaafySOUcn5uBQaz7TGwXCDe0x/iJ4v89zz3DRN7xdFucfz8IRl1I26Y9VAR7LW8HT8kJ8kMmHRhHi/r9dPamlxs3KHR5UyPvoTLaNWFq0YXVm14a2UvNXVBsoBloRV1ev4PyIZPXxLtfUZ05ADKGQyZLpG8s8k/oSt3l/x7S42DROKiWVSSHgYSm52l8eWK+yJdFo7OIMR5mUKwP/ncY1rlfrMDa6VpxjT3KNrLjChbTFLLFwMJSjLfSqXSMYtTkNdDnyUUgAYGSxjShF44E5bxHXKko2GGNTiFjGnkvkSVjCBPPsZcPbLlC2prWjnt6LW5bQkbSlDviZ9XYwQwJ6iBy1X5oZ/6tjDRhMyttLzu22SbscUGe+XdJQTPkJ4xs5Xa//dx1xn6eTinSrXl6OHuNhmk3oIcBIevSgK3B1688YGiZ01mW/ru1zTh53zlEPS4czeU5ceLTNsoTPpDaDaGiwIYLJbR9loCYH4Uq/KK/JvxOjWUY050PhoH6YlkdFxHTRWtlkDj16Ufn3vF39OSf2WmdqbtMGFu3PQ0xod+TXP1h1cZJ1FGBLzl0aQKcZyEw0Xj/8W33c8r2uCuAU3CXtb3Uw32L8gkUma//kUkU5EHGlvAIREzH89Mw0UL+oxzfAaVfqVL8Il0Fz6SSGxGGXHIMZn7I8n7MEiElbZti/z0+f/1ZUhhVef4AwKfnEFQABUZEzrfiSc8znmUfqTpB39vgBmlEiTE9qZcg9+ab0PNJMzHsqnXIw9fmnEHhD1A5w89sFTmynKsCqX7Pfh3b+eduWT+/fS0+c+opuPJc81/ce6nnpECdDteIkAh28aLx5/THN+12R57uaiwihp6eR9TDR9KODA5rNZMPCCjtF3NyHMP7r1fHg2OFFg9sPvfsczLclGe5nr8z+r5dDgYRfuWI5yXaQNT6ACGXedM2g+MPjCUUcKKnQB3HldTDuer3pTVbFGT0FA1hN4IiuC0eAjDcpz9J9PIKlNR0TYjw5+yjkZBlilT14XbI6JDFVxvivpUWsEOvC9q1JrcBSocmIr+xRzdid60kRwHJE0qVjQiobE3SUwUFCZ6GxZBVEtsbnUQ74BrHnp2UH9IB9/opTTHYykcUDhdztJEAtIgRKtRzbrE2LJtq0b86gNxF7bUSu1pXdMwEhAZcassSmJw0pje94zrtHb9Wd8iXlLrIopVpjLk46Fy/Ew/1N23+g1Ug2TG0BPnshXs72YtsETW0ErRcu37xm9i8YltzyH7Fzy+YTM2ilyudS4Bdw6if+qjFnxTWQwwjPxmj0eI4/MNPTIoO6zy+IbTWlELqyXG9AQ2sXy4dtNDPJaRL2voiWFY/IoIsBpDrqZOa9p03SLNBPfUckHY0zqT4LgAnpWb4hoRTJVkjQb0JzHC+25Rut27oEC4iT2uRb5Tli/MnpWPq+sT1d5TVYZa6zUGPdHZ0WIdHOm7zrRqQmVaHshIE9a1CBuURSnxVFArXOPbnwqaEPiK3QLY9EXsJXvXc0br42XIEdToOaLYka/B21Nke70QAO/4ed15PusZuNslzYlGkoBlR+fWxQ28pXhPnYdBV+rvqnLqVU2isVmlMSy7KjbhQqIoskNFSBibvOaMv7WPcSlCSP2Q2W/vDPJY/uH2kxXl07WCPmUEpk3u2G5IbEsxU/h4GkehV5XQkPf8MI/mEgtGLO1n7o+T8of8WXTlGV/Id/cfyr9kxWk3Z9Mh93R4djaZAcTSfXW6z0sg5GRq46qtWrkbddh+vcMlZvsoWTxiLZcrnRwyZhcSa5jO9nHRN0QXX+4N035CXywYPHtXzCLwVOPuk0qPI8e2XpXBOclxeIBZd4IetBWZtJILTgx9OHRTWogXI2zBa0bUSCHzGFJnRGDUSlwNmhJdARxNONbHDufdTtYswOxPRbiqn0Z52oOVy3+DaNDUGhKYl4Ym45CvP5u1UIxA+c7P48IRhU/fggvYZNhChR6yTdqrPQztWvnkcAos/W5S7qUS0CmRlGulF2nxW/uxVDs2jM4tj8ityrCLTJ55cfCeMZOMe228B1Ac4pwHalWs0zKA9lPxrysZB3pgE1KNqw4lQJhKyry6b24iddQ8t55luYtkzo6mUCnctLp3X4bcSSlmplSN2IOJHVe6blt+2whYbZa2oYGaEu9k5Wi4N44MqgZr85OfnxT3U+rHZ+8JBcw8LU6Z4qAeNsxoaveqKRfMPqZ90ZtliiEpirMU4uzqYhc1lLIJyEpGvJS/ekmZB6TktMhqcxgBdeXYVu/NiYk/BiZOgXJyceOXtlb2X3WBbfTgRtI9TEojAW5NzYvIClNovEm1qeWsNuT8EabPl3l5r3/7s3/9LmveLSYwFEJTPzZFRX3Qh1hTg3lOMchBEfp4oMZwzYSjKeIRIhXmKY9g9nofgOHNL4RpxgpnSN8l+6OQ7JD0YjpVq5ZoPpTfvS+gHC2c1q9r5lRQ0umMqkNmLS0XGp72+Np9Lc3KERGo86r4xExX8UPC5CKuW9WLSs9v77Jrv54+IJdOzYdFvnsW+sDLIEG7LjbSlaKyYRT6i2tbiRJrVyQjFVimX7NSwb4aI65FXVTJuvBZnU2hduP7yaEm8ZDGTlRVBS6umF5O1pa25Azw9cbK/Zxw9BectHT1XUy9zxXJHv3+Hpzk7MHXHJ2RneaNP0x+K5JijamujuSW+UNbTjcOm8hE79FvTo6isUxY84D+eXbf67Mt1L4cA854ApubyVz3MgfbwXx4YDDzJmNg/JYtvTx40mvGZkDAsWr98SeMvbx2yZefLcvPdK9eSncNisxb2UG/8ns3JnIXNV1FfmDJpU7WiAhMHlGmPiRv4XD11tt9+9zxx1uvePGuZRl+TE6/UQX+pzT0tFfz0qd5VLgZklzI+DVsq9nQu2TsNGu3PSWfOJR/KnZZMdKqifjLR/dAR3Y3MtBme89M/V7k0j2/Kd9RNl7IUhkpLeabaN9n8H6S5izVfnVQjB9EkUIq7dLbi+nlFIkXePn17nQk264B0yj2Z0pZFlfL9M+lLM3Nu43y+Wc+8OHoaSZbpsd33V166zKekllbTlIiZovvFyxC9hRpaxXR0inkjBU39iC45m6wVjFoWPHtb+GUeEpwXgqLw2DgoVEC69Nx+Q6MGDeELeYJEKCeZI6NiX3cLX6IG3aZ/fB/9bfH99bGT66Hfrre8060PLyxsDQdVFD6R92NYejWatUwVA/lsDHja/6a6qUv40qcOdPo1t4ndshWN2/ENXYb9OHerzPD3LiwQduivrfN7UwlCwyLKggT88+dQpv5Y7xYJGl4m8CJEDUoTB+vb3YULDGMs9VB6d92k8ke94qbvUIccPvtGgJOM2s8BOgVXWNuU1LLxdxjZt+iJMjck8EeZ2S8x0HniUeGlQX58BAzG9BOgZjrI9kJqV10DNokvsNxFxFD1k/5U95f5dUVT3292CsYnYD72QwqWG5zs7p3Z+PVRHXSIZxPScAQe2MZ23ibHMg24fz/RX3EN3rd8YNvxdo1clFrfUw+V9qC/Nuk/UyXLs2ZYXxeY7vrl16+nqORxVF7yIC1POwKrLckUB0zf6ExOwdhgJpT1JHjc7PUTLJsZLHf2kXgbsN6e5unZ+Ikx/Mb5WDGMzvL1Axvdycx1DcjZpzcUksDp9Bt8YJLcRyjxqq4H2f7zSn3onL5XWNkakchLZd6oxcP/Y1j6DalMw0TvC9rNrZSpnWDiUx/8UojBF/zWj+s5vQ6CDs9v3njwKW7Juh+6NnyecSOf5hJUs7MV9sYXz6swAPWzTgsIMBPSqaTHt3u5qf+O9o1Ub9FPEyjVWDR6JwxAGCZzdufTXIwKOYWKAg/PcgemvkNullVG+P6HvNQemvwkzWsCcpOCKak4Y6DpE9qUdOhUn2tztFdtnVr5Vd+eqHJpo/xFnrlstuSyyE8wl7smyf2jxDGxO0tw3QAjKKtwU8lDhBpnBbrLAGPuZQEGENx5ASfveHBbp1vawoQgy/NY7A8jx+36Ig0orAx70dDbIbV8Y1iGvmnxdtSVQZSl8xAeE8ks4TortQOdGiFvMDOWabRbB6qmMhXOj08Sjhabkl8G/VDJo7+fhK/tLL6mtGz1alNa01iG2T/pGsKOp9HwxspyQvdCsngrRtZgtnZ+10GOjKm68yGClfKgSTHkuXCRsvfNdO7lf9C+29UKHnWn41n1+1tVJcAkC5fDhEVM0BGxNeQ+S68/7nuzaaPvK33DFErEaasRE3njys2Wz6a8/oYyvA31SUkMC/18tF5UwQQtp/7HYwqquL6iqfVRy3BRaaOa6/AAqGmOH66lzfuLdeSTnB5ZKfIErh1K6sHw5rBGefK6ugdBs+rQWrZK9BGtef8ABuGJ7dFOswnNuB9zSQk/aAbLuFRgbi+1MVJkaYBDNmJ8kkfLLsAowv+5c5XrrmNYTZlMe9ZybwLlvujtTS75v2ae0ke+uyOG/lmo0We127VK3CsBwG61RvS2IBCjyxMa9kW67TNmAhpcbJNCjuNqywohhm61uwAdUGZeiW1MFZUnyEP51WhY4Sc8rqCrhUQzdekcTfjOqoN+dzoJRTSju3fmIKXJ3BrXgCDUyaSk799QqfT3/aaz0nL/XRHTYu5OOi+91nnuigKbN5Wk97DSVJimM+MZfl++RlQ0tiydzRtNuTNMtFIj0PKRS6f2Okf6LUWiZ0RBM2z8HQ9Twfm7ScNDzraSKqs309pwoFcmKD7Kt5TfzKUff5/2aFnmLnT1zuvGqaPXfODk6PwXqFfjAn0Zwf+oA3PJC1jJNfMjjYMaPOQFWLkjVttHr7edCHhuOJ4PTVNkobnJtENzv4bY+AZh+QKYnNhaH5O3IAm61owNWLIMn/qdyz8fetIQkN931VEQNRoHJDkYN0SPLjEGumt75XxPOjhIvpgpARmnBPVMCuPxNTWV8Tb7PrX296qsGqMjEqq+tTQSSBRNT3Wjzx+Yx2vA4+j0TE+PSSoBGIOpSUo1PM0Aq14WcdcvhI5s7qaaF4numVGrbH2CvWjR2exkA3QIHdR/zb0zTl3Uvye5XRHicZXvCT7bbRPywk94PMWs578fRKSmtQgbatW7xUhZSCgaVZZxpHXp9yEXo0h5tyPTjXOptyGePTE+Lj+/FUftxlmR6haeCWlOR6feTBoVr4yHcKwDJRyq75qjrtS76Dyp80M9Hc26TADoPNe3g4DsD4ZtQwCNYv7B8izuSnM9x2a7YuTQC/rP9ssTynLULg/YLt+lx9pwBt5qquG5CccfO9JSrHM+7zZRf6iCP7ufVDbabA56DBJjiajQ6eMsweUOKB3GrZzdGp8OpYNwT1LtDYD+awAeHsOMhSwZzbeM+v/G4H81NYC+Cn0Lq1gSnUXb4Dmbtmwets084Gtg0eLG5w7nMvhHun49WYZw5ZZFK1rOpeMe6eLnE+JvlWfeTbMujBhw/qnNDgbHA/hQGG4C0mavt3Y8dyultRgsYXF2Fa3JLP0NS4bOuFtaN82v7A+CCZHQiE807OUKIGrIrCce5TTOYahH9uQG7NtlxrM7T4TyiH7QBRkKnWZSNrJFxwTDSOG4Kc7xeSA7Afw3T5BmHfz+0OvmH5uvz7qjDGnb8IgYKziWVyB7VlwJRQVxft0q3j+6jmgfuT33yA9LDT6gE1JKe4sSPrtLAjFzvTgl76YyZfeb6wrWt6CLFTS1ffFlcpWbGC3ZBy7fYawS45afgB1wxIEY4JbYnKv6c+XE18qhVg3TnFbQ+QTu74YEmCBf+OhRe8Ep8D8tzMYdeFTjDDssyvB1P7zQJP+YyCN0/xZnErdlzQN/rh7jBe3Tl8A6bPeP3qcNksz3KY7AdrNnaW+kP3n4UPWJ114wdiiubJD892uXrLPtX6h6WKnyP4Ze1L2e1HNRGQ0uB4ILWl4u/dlhBCcZqLDkIJh4irPg249sNR6uUDdIZfLWLtL0jmUMNi3Tatd95F7lxpaK0NgFVwWo6CJHRp4ziz1Tqh32zsI8sC+Dls/vnUTayVYpYnWy0jyRiE18ZZH2F1oxpoZwvPB0O2PTMV66YQ1u6pLWOY1KGPf1FGmyatiJHO56Darjp2mUMw5uuyY/J43H70Geo9JeWVbpGTCrxUWRRLGdBinSWjwOSy0X/22eJUMxzrbxDjV8SaaJAkyMg+87BuOum2R6ggL66RHnuXVsYCBpttpJwizY30kZNF51y6XpyVITYZ19RcqtQk4UIyYQ+XunKsfjXT94/qhjZTlMiPFpbkdwB9aVW0Uo101JGhCzm2FYO62OLsHcWvny/It37+Q7LURNDdZDXV/322ORVmgYDkSVtxDzsc6+3fVc9DSafoOyGr1FVLi93hsTiSorvfRTVQgT4QbMbYfY94mMBySBoJGYXoseL7Is1aY1rwwqL4vuspkw1JugGoOaY3p7TpXx304LaoU8RHDiwwUJQe+XSdJzILoHVXuLJRieyjhO3yxndiVV6JYBSWx2gRaOoDr7ji4ENi5ufA7zc7o7ZnS+1wVeqIOtS9GlOaa1sP1DYbOqNOQVjg7cj8syQfHfJMQXc2FA03rwfihW1+AVjjUl2/hIYdXk90ulLP+MdqVlOK3SWr1VIjaD8kwk8aCNRJ3eKBnlATvl9JwTYZqoBG8uXKjC8LzIMTE7YJxNBXat4wgqUtiluISXResGpk4vmzCspQ6XNCbYOg+krX0pc3g4qLtssqkZ9frSqPrXik3YTVwIq6j0doPXozxg16q08ULrqIObumDg+eBFV9fXLdqVz+zYamF0+Hr/ByzVo5s0DcqB9s53Qjsx3f166I7ebFngvH9pvw4zB6HHLpkmb2rP5dyTG2z8Xw4cWvyyf7Iz6s1fXadv0qwRwtftObyjWI3+bJ1cro2LAqtirOpWECHED0qbAk7l4NEPH8nwzlkQ803a2tQX1kbwUeWobkxFMXmabNl2pyC3LWtWTmuQ9Fw2WAWpunXGohMPKyNwBG/1ZiUKG8LWRquSAvVbBxMLOk+xLNz6pGROTFXpBeqidiZYMjXx2Wsa1T4s03HPwNKNUcXh/WVoh5mraXTrcOhZtrfrzp3EOlLyQ5pkhyis4yHVyqX6M9YVXi8LOYA7NWwqnXRBfkYBDAoZ3YxXFIZF9IdVskul5T2VaayRgxiPSLIfTCfXz9JMs8rKh5nJJqoB6SkkAFgAUzQyPAKNYfgXIaqemb0GEPygcYIP3h2Vi5w4E9fLt1w3VdDPD9EkuTjG37patr8nG/WnOAtzjz5qKjOXbGNer0Cxs4fXZyfwGBD7qYTzzGd9SAEOAArwMIBFloHibb0LsPrZkIuHzuDPlQ0MMvJvXs9TcfUW2JoImjq3QbpzNry1Cd3bKx+OWhimAGw8Vt/aF+ul9My9jtA8ccT+3nERx560/b6sRKKdtjEVjpRvtsxtpdTU0fTHMTAS7nlMp1KD7JpgKE/7nndmLoTN+fVBmsb/8UQDZ8tDjDer3dYx8YaA+O42uc5Fn7D4uUYQHUdbX/WWfrS0lCPRVAbjfjYY3YbCFiwVmClwRy+fXH8Zj/4IJjzRe/l0XkZbGGqRqSTc7dJjAho94FTzmQdvTaqrUkYlNOOhY8x2aXry4UKdF2hx1m39fh3M4ZYT7c5KHFp6agTOP544e/DDdkPT+UNkKFvhE6zCXDhRwUdHPFn0N4Kw9ZjD8AjdWANf9l1ad1a0ncPN+HUZA3f9sPa1zruGDjI3WsOCjUCE1JNmNp3Dqramb5Sxph/90pyp1Vn6noxyxVfqrozFY9+V7VqSMTx1f6m9I8S17cBFMIpRnKqWjLZmW+XKF+SIL8Un1L+PSSs/6hLl+hP35m5K2JO6BAruJKZqb8C3swfnqbReyAciqFuGH+jBeTxuPVLbD3S5oaP6YyZDWjcTUyzUSytXThe61SJsWP5+MfZQg8bRWrQtZ7TgmYOcMYlAAtSPy/MHzYtFiZ+S2UTBRsRaqlfc8H9pHpmHWWnbsBWr6Fq5DPRUJ6NYtn3/wtYLNzEvS4nJOIGXd7m95kaxAKCUsX67m1JQZTAzEntN2Lh7YIWhVj+YCOMXxLgtdbzg6F15bi8n8TPhbYzja278JfrcH1ZP0baRYNI6AoOVmKz9NNy5NuCJXX9EKS1FQxFakeWLTWgqzR8FzqYdZoUmwSBKSemuuhkkHGKat6Q0r/BGBxG/at3njQyJ7WPaaWaMcAfKhNLlcCGEMdxwAkgZ1bz3KUIzWlWLi2zirCsLL9fnO5ld1n7Ogsp0GCLZyF6O1BX9JT3P+IGp2nyqktMKGUFMblB2zyVtKa0oa2jUz3b94keSYCEu89uasFnkeF32qg0daSNagvgC1CXyqGAwBQb6v27+ALChfiEeV/ikd0MikxhpOAQuYkSFf5lrXV3X6dT06j7XLzhxkN1raKgtO3hGBG6aVtJKvyJRkZ0GV7aT/DcdeLEYP1zOYxhF7QW4LIz8otmTMey0OxqERQ2ky03Nlp4C4ECGm4Jldafvta3ogL0NdvUTxMS2bRgenDLj8IhyA27smYivsLHsQGZ0NrEX5n7gyxEwnSZ6Wu489NNywf1wi9/WP7uaGvszGo4/Sj58fxo2h+W/z44Y8pjUO7K0Hkg9Ak18rY5bVy4GY721gOWwMPAZI1UbtX3cwhv2qsppC/7kGVoErTaDEjIWvsgQGy1i+EutQEG123nJWOx4k0LBN168V3jkTPO7Wq+4s2/LUwfe8CsHPqc70yLBy0nkO3DomYQawwvRvnyWsKPsjbAQAlKqmCZCo/Ygu+qCKGe0RmCO5zHJQmzjqrc4+hTym3bsrf6DiPeAxLMcdatLzmIV1HI1xCQk+avrJfBKfM21unE+eLWGzcWc1V5IRWCQ1RPwvWWlcY4U5WKAKk0T8su5WmCBk0kd7PIzDFtkeFV3zPhoND6gXS3iyRwSsR3aQP1d57c97SslVlGxcYCLvtyoYtMr7J/Sd/0uABLSdZVocyltHsROLlpv7Ab52TSQXcTOgYRV+8Pw0mCjgo/ry5+5VH8PCHxBNZ2R7kvLhEuE5zQpVp7+U3gPXX/7iJzKi25R82yvWA+pDNBJj1J+TuIKYtrbMAZvyZa3jPuGr77guYaAB9NKiLe96oXG03SbBJ0EfvUfqS3ynN/TmT4jHh9H7xwI2WpJ2WC4V+conQvuh/CYyVjm9Jv+WrP7e0a7+33fPTFx8UbjVTcx6e+xh0XSV+7zUuTHhj+ZnymfJ73QVRdw+5wb8TdDxFXPy7wnDZi126yspvxu2+Wob43CTNOyO/DCD5/TjZtfRnkPfstBs0d3gFMnhhHg0eaCkCbkN+OKnqR/itkmRi276Ru0OIQS7oJgcRjm5/I8BEjtGj3lA0WpYSiE3KjuUsfjtVsKi4SlMon6KhVKO0uW5MHsH05a/pnWCv9y3j7267oaBML85Lc/lgMp615O2uApUMpQoQTxatM4aCHrdOMyOXRCvyh8mLNQw8+bU2t3FX3vvlgRTZaPYNz4sqnRZz1E4zauo3zo8rSp/Zl2Spe9luLJ3srmuNl5dxZ5Eqb7dPm/R60RghiWl+ZnuV4gsUcTC9PATVPMj5kMw1Tg4VK1Xi2VtgQKS9iyLdDhCCOZyiokKzZORlePiCaiYuQBNtIQ0CLixKmy6WgZUxz8EzS13SxPF0u/lnzb0fh9lnFhvTE0aMr+6LKr5h6iX8VqrDfBkKy7UkJhZeRAnqXZ+jpP26pac++D8vdvQeBhdTHKwl7eHX6QNU1MZvkEelahEDWTJ83GejswyGTj41netrDUzmSWAjo1AvgAKKb+tXmAPJlG6aV6zlw1rHxVZ82bR1PI+XKrPuxLYgOfTrk8rlFPvQoxsGAJ5U3pKrRp2bdz5LDjMqMceiO7rZ6CFj1NEmheN2Jenz1+AcAOrxHgwYqGIa7pPuDcnJeCHBWGhRU0CPpgPCgyngVdlhpoWcLY/U1UOkkA+rh8gkkSf7Momc5Jkkud9u5rVB+WU3c7kjGLZ4t8WpgV+AFLU0QjJAK1iXoDT5oydpT0KVcaWmUuf63N1yHMt5cnjLcohUJ9F346xSuOB08c85xKIRujnqv76uDdjsajfJuBfMctVZ8tryEF0RKSOl7pRcM3sev1wnPq32HIT6v0/9Ueqn0JnoxXxBTtIxp/0/T0+Oz7910jk6uUCGIbRe87nLM1Be/J7N57016KQrXh4/RQAuJs6gu+ZiN9fM3TcTJVL7y+lIroETu5Q8gNurnJmTegd+RXH35JWuIlN6prP3bN3LNZ0nUC16CUTSEkxkexq8dF1+dekEX5lXRWjWm+ms1AQ7Og2cF1IIpxzVhJTF+IxDINKNXYISTHNQxM/3nEafXav0D1ritHYKX5bgnHesmKYtQT9Lcu01llMtpwhlmgi0V49kTa2tmXZ0Wcts8BSWwooMo5CWZs5AWILwUv+pDS42dWlDAvFqHOq3sIHn7Qv81MCGVTSxXcaSNaFVVEkakEKn/5OhT5rPBAk2UvGXwvNSXXW4ja9CAgTxm8CZ9LR+dQ8Bh3ykzaXKQpBCdKk8oIhndvRx8cPXCmz4Q2rCBLp7NlFrHeovOuozMVHuDOQvqGqtAM82ZGvMjAM9V/oMtYwwW2aIUBcHVPJ40kd+8Yyh4uOVmzwIdjuOvCUK4U9vlO7v9qRdQdsjE9wirIXZfs8HOqRaHUSdIUGcr68ZPUzqTnrIShNC9vHZoNcKBoZz6neoU1DfvY4AMyVrliSDZUWW3runTbmGuKpaooOREiZOf7K3JxSs5B54K3ouZqaNtN81SkMk44nMF2nGvZU3rRXElpM7Ej/qBWATVLtMBQQcxZoefQxIk+BiOo6dNTtIkH9SJPHxMM6cQ6UOo9GCYO8aamnsUZtVs2h1fTX3Xt0yDsYwHTFQ0CecPL0fhruEm+rBBSX4g2m5YhasmT91UDZRWZMoXsASEOWIqhcaJr8yfhSd6B/E1Iv1ldHYdUDEmbxTrC4OGeIruPEdRYkrBUthyItRDgbn78y+1mkM9M9pNKsVRiE+7JTZU3zUReXWoJGlxchXXiW5q+yn+j6nn9zbinKr961Rs3Zx8AIwjxYel7U0r+/keesdewZfby1RGXVF53D6D7O+H00ZXXTtMuM1kZiMnyJ7XwiT/AnBsPwWqRdvTEgOpEs2LdZlvyLOGov2mw9x2iMy5LQObTrKu6miV3eS5IxYIhzeCQ4BYQKfbjNMjPsVA2//oNZ3tzhnn/C25v4anLIS9pKwOPS6KTGZcOJcjoMvziGrCuwhCxKYej5Ky0Dq58uQLmjEpgpW078P7DWIVsZxLfxeBLSzOnmZNaz/gxSF/+4btIg/b+CAP6PhTa2BzGzSyKRVb/Yn7Rzujy6BFshPEn/oUg7aIQHFW4eIa320b+vA59rnHgL+Rcn9qgGfw3l0BP+OEWrpTT48cEPx4ikw+aS0SE+sCL7sd9YnBmhRSMtHMIKHdzBD88cdS4Dfz3qXu0gdqzBhSAir0fDzcI0n3U2OfohEw/2gdV2fcfh2024p0l2jAe2SwWsdoJfVTEWJxdR9zLWIOwT/fQKd9VXNEW/A4BUVE97xbUfzG0pyf66ngCkPI2R3HV/kPWjiuTUK+vgrhuqmU9z+RO8u9wOrKU8EFCstL4mWE1ZTVTjDxYfuBK5K0Z/Xb5YhlXl+PyxRklXntVTA8uhY0/7pw5SO883PcvTrrAJ1nbdmU7+Lyr3olZ70WqEscU2h1dYZ0c9psg0+MbREIQvxagsaasgwO/6hgrO73j4QTMn1xWuX0hHN9rd/t5ARVMriESJKgdDpFCp95hy3z4Fg6mbqbAYrHF2t4K0uCayqjOzHWJwktUC3p3b/w7Nvgs7gmkiB2iy4PTx39yktW55j0Gj+mCc7X6wLcxVj6jV13uA2ukMHiJsQxMvjcFB50kxIA/alAzNMqjqnIWsGPTRNylX827P7jR0L61NXvsicXb+I/Z7W7xw7YKJ6/MGJzrz3wKENkePgav7OfgGTxP6UHU3iSZZiUWSkgAmoKgTmwRL1S/4QMKOTxItf+PzKe0rOFHZ43cQ6HmTXOB0m4fpGrUGK748Ej2PNYAuuBMqvqpd0EKrWnb/WFf1EW+299AZqw6n7yF4fxnxDg9K6d+sOLhgNJt/+voCvg6yVoUd0vdPpjP68KAJGVGDnd+TJvH537ZxoiJ/Xus6H1rawLoR1UOro/Knt97inRpjc6p2TzX8cL2fXWPaWHYOiJ0l/ovFFncIGQolmBnmsiTXAjNDFkGM77p2jqaEuUustj837Aj4Q8jZpME3wvIoxj3yjo61adIuCnTrozpLc7uZObGM1cqnBWBv4CsUrFv/57pumZdkCZ+92deaMXxRUSlblf6yOEEpWr5ThXMklR/gO1I3AeThTd5deulP2ftoWgdGDCbVjhw8fhTcgEmdr2l1cWmWNOXhOcS9VYHfVjyUPmOzk1fExNoH6hrGPZCYftrkf7SdNGeDA8ep8xkgm/hYtT5BzUCqum3F5eTTJiiz0KM6mQzLwNH7ne8IlnXQacKdIQ6fOeu1a8yycX0/5bFHG6hHu+mvA7fkw5wk6ZioaScGj4fIhNorg/zDeJR614s64lMkxF96FDnRs4CdWuDkRThs2g4VTiGqqp/LwRUINqZiq4lvaxZZcLLLcRgw/td5KbISXiWg3vzapYScVDP0aSgRmfHXCiirn2C3fKil+YIYB/9T/Xa7TVvYmdv1sX+FowrqSA+iNa7Qq+kAyvShvW5zPgwtWA26p0uvgzrGMMwh99bguuz5F8fuRzJJ8n+bksP8fl8yGfG/k8yOdIPkfSKxbhMv7pnd/gAev3r44U6ZCVTqWTzt74Mpeh/MXqTi8a71Sp9oTQwuOp3SnK8L8crUW4OY2ijkHeHKrh6YxHDUzOAGCeQVa+O6t1fhjCq3PBBUrlTiAEjw118r2GFAF2yA7sV4HAYXxm147w+OxMOi7diYPKn1ouOMP/nxH7dHFVTGPgL/XkXy8wT6hYHMIPYoPmuU/GP5yDsZM9kRhfJAYbbCAfALjFQ3Qons1c3CXGDW9tv4JiKASaqiI8YdwrQqAXNw4w1ws4xHXmODvrvQlUAG8Ij69jdzQEa4bCAHEMxC2pQ4f3JZ7fhJCqodVA6c+CaPT7UGh9o6r7kGiq1zxBnd952iXeiXftY1LJehxncZvR9sPKJyaIh95gNGgw+fNZhf32wZ3rrjxyU8pD1qfV/w3n+Wznz/79yPPf5vy8XLwHZoLAejiMilPhUumuKI+0BILwHEKnS8BbYx2GD2K9Gb87IacSHA6KOUaTS7JlAjcL3OM9MbCAk3+EWzJfdgg8fF1UfGSTyVjbADjrU+nCMaRs1I8h+dvlo1sGQ9ajUPj8/wZMJZEiwVyYypYJKLSw28wQ5xhpey1Ct/xtcP/pZyyryu2t9+wFNxZLOlFMUkkeOEhvTPrhh18iRwUP84tzhul7OkvlTl4vx5KGMF/cqxOg7/HaS1rgXUChAbTbuxX/jBbHybl8DZybMYxYrGC3QYAHefAf8i6DNXWIaOTwHYoCcPMjYf7Vrzvk2IDqb2ZXIHTwW19JXr4SbBLrd4DuWcSm9YuhFBMc0u3/Ob5xXeM4wP81wzp+")
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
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
data:
  index.json: |
    {
      "version": 1,
      "revision": "3369557b36e8",
      "parts": 1,
      "digest": "723d2cf4445d",
      "program": "2f3078950fa8",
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
    cdk8s-garage.io/revision: 3369557b36e8
  name: garage-provision-3369557b36e8
  namespace: garage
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
        cdk8s-garage.io/revision: 3369557b36e8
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
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cdk8s-garage:garage:garage:namespaces
subjects:
  - kind: ServiceAccount
    name: garage-provisioner
    namespace: garage
